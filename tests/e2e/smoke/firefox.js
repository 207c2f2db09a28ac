// Drives an installed Firefox over WebDriver BiDi.
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { asTab } from "./puppeteer.js";
import { DESKTOP } from "./visitor.js";

/** The services that Puppeteer's profile leaves on. */
const QUIET = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** Each release brings new services, so all but loopback is sent to a proxy that hangs up. */
const deadEnd = (port) => ({
  "network.dns.disabled": true,
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
});

/** @returns {Promise<import("./visitor.js").Browser>} */
export async function launch(executablePath) {
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: DESKTOP,
    extraPrefsFirefox: { ...QUIET, ...deadEnd(proxy.address().port) },
    // Without this, a release build ignores the address of its remote settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    timeout: 120_000,
  });
  return { newTab: () => newTab(browser), quit: () => browser.close() };
}

/** @returns {Promise<import("./visitor.js").Tab>} */
async function newTab(browser) {
  const context = await browser.createBrowserContext();
  return { ...(await asTab(await context.newPage())), close: () => context.close() };
}
