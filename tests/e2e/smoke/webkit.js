// Drives WebKitGTK's MiniBrowser over plain WebDriver, on a virtual screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { DESKTOP } from "./visitor.js";

const ENTER = "\uE007";

/** Runs in the page after each load, since WebDriver has no events. */
function keepFaults() {
  if (globalThis.keepsFaults) return;
  globalThis.keepsFaults = true;
  const keep = (...parts) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${parts.join(" ")}\0`);
  console.error = keep;
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(event.violatedDirective, event.blockedURI));
}

function takeFaults() {
  const faults = sessionStorage.faults ?? "";
  delete sessionStorage.faults;
  return faults.split("\0").filter(Boolean);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The driver waits for ever for a browser that has died, so each command has a limit. */
async function command(method, url, body) {
  const signal = AbortSignal.timeout(40_000);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}. ${value.message}`);
  return value;
}

/** @returns {Promise<import("./visitor.js").Browser>} */
export async function launch(driverPath) {
  // Without -noreset, the screen restarts after each browser and may refuse the next one.
  const flags = "-displayfd 1 -noreset -nolisten tcp -screen 0 1400x1000x24".split(" ");
  const screen = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(screen.stdout), "line");
  const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  let driver;

  async function startSession() {
    driver?.kill();
    const port = await freePort();
    driver = spawn(driverPath, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    const url = `http://127.0.0.1:${port}`;
    await expect(() => command("GET", `${url}/status`)).toPass({ timeout: 20_000 });
    const { sessionId, capabilities } = await command("POST", `${url}/session`, { capabilities: {} });
    const tab = tabOf(`${url}/session/${sessionId}`, capabilities.browserVersion);
    await tab.resize(DESKTOP);
    return tab;
  }

  function quit() {
    driver?.kill();
    screen.kill();
  }
  process.once("exit", quit);
  // A start can hang on a busy machine. Only the start is tried again, never a scenario.
  return { newTab: () => startSession().catch(startSession), quit };
}

/** @returns {import("./visitor.js").Tab} */
function tabOf(session, version) {
  const post = (path, body = {}) => command("POST", `${session}/${path}`, body);
  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  const evaluate = (script, ...args) =>
    post("execute/sync", { script: `return (${script})(...arguments)`, args });
  const stroke = (key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: key === "\n" ? ENTER : key }));
  return {
    version: `webkitgtk/${version}`,
    goto: (url) => post("url", { url }).then(() => evaluate(keepFaults)),
    reload: () => post("refresh").then(() => evaluate(keepFaults)),
    evaluate,
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) => act("key", [...text].flatMap(stroke)),
    async upload(selector, file) {
      const element = await post("element", { using: "css selector", value: selector });
      await post(`element/${Object.values(element)[0]}/value`, { text: file });
    },
    resize: (size) => post("window/rect", size),
    screenshot: async () => Buffer.from(await command("GET", `${session}/screenshot`), "base64"),
    takeFaults: () => evaluate(takeFaults),
    close: () => command("DELETE", session),
  };
}
