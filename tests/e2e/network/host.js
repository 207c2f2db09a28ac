// A person's computer in the lab. Its browsers are driven by agent.js, which runs inside it.
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Visitor } from "../smoke/visitor.js";
import { SCRATCH } from "./machine.js";

const AGENT = fileURLToPath(new URL("agent.js", import.meta.url));

export class Host {
  #dir;

  /** @param {import("./machine.js").Machine} machine @param {string} [dir] the site */
  constructor(machine, dir) {
    this.machine = machine;
    this.#dir = dir;
    /** @type {(Visitor & { tab: import("./tab.js").LabTab })[]} */
    this.visitors = [];
  }

  /**
   * Starts a new browser on a blank page. The site is on this host's loopback, a secure context.
   * @param {import("./browsers.js").Name} browser
   */
  async visit(browser) {
    const call = connect(
      this.machine.spawn([process.execPath, AGENT], {
        env: { ...process.env, HOME: SCRATCH, TMPDIR: SCRATCH },
        stdio: ["ignore", "inherit", "inherit", "ipc"],
        serialization: "advanced",
      }),
    );
    const { site, version, methods } = await call("start", browser, this.#dir);
    const tab = {
      ...Object.fromEntries(methods.map((method) => [method, (...values) => call(method, ...values)])),
      version,
      evaluate: (script, ...values) => call("evaluate", String(script), ...values),
    };
    this.visitors.push(new Visitor(tab, site));
    return this.visitors.at(-1);
  }
}

/**
 * @param {import("node:child_process").ChildProcess} agent
 * @returns {(method: string, ...values: unknown[]) => Promise<any>}
 */
function connect(agent) {
  const waiting = new Map();
  const gone = once(agent, "exit").then(() => ({ error: "The browser's host has stopped." }));
  agent.on("message", (answer) => waiting.get(answer.id)(answer));
  let next = 0;
  return async (method, ...values) => {
    const id = next++;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    if (agent.connected) agent.send({ id, method, values });
    const { error, result } = await Promise.race([answer, gone]);
    waiting.delete(id);
    if (error) throw new Error(`${method}: ${error}`);
    return result;
  };
}
