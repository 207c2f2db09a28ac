// Runs inside a host, whose loopback the tests cannot reach. It serves the site there, starts one
// browser, and carries out the commands that host.js sends for its tab.
import { serveSite } from "../support/static-server.js";
import { launch } from "./browsers.js";
import { openTab } from "./tab.js";

const commands = {
  async start(browser, dir) {
    const site = await serveSite({ dir });
    const { version, ...tab } = await openTab(await launch(browser));
    Object.assign(commands, tab, {
      // A function travels as its source.
      evaluate: (source, ...values) => tab.evaluate(new Function(`return ${source}`)(), ...values),
    });
    return { site: site.url, version, methods: Object.keys(tab) };
  },
};

process.on("message", async ({ id, method, values }) => {
  try {
    process.send({ id, result: await commands[method](...values) });
  } catch (error) {
    process.send({ id, error: String(error) });
  }
});
