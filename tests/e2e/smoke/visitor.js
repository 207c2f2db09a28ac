// What a person does on a page, written once over the few commands that each driver offers.
// Clicks and keys are real input, and every step waits until it is possible.
import { expect } from "@playwright/test";

export const DESKTOP = { width: 1280, height: 800 };

/**
 * @typedef {object} Browser
 * @property {() => Promise<Tab>} newTab of `DESKTOP` size, with empty storage
 * @property {() => unknown} quit
 */

/**
 * @typedef {object} Tab
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...values: unknown[]) => Promise<any>} evaluate
 * @property {(point: { x: number, y: number }) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type in which "\n" is Enter
 * @property {(selector: string, file: string) => Promise<unknown>} upload
 * @property {(size: { width: number, height: number }) => Promise<unknown>} resize
 * @property {() => Promise<Buffer>} screenshot
 * @property {(paper: "A4" | "Letter") => Promise<Buffer>} [print] to PDF, where the driver can
 * @property {() => Promise<string[]>} takeFaults the page's errors since the last call
 * @property {() => Promise<unknown>} close
 */

/** Runs in the page: the centre of the control whose name begins with `name`, once it is at rest. */
async function locate(name) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = (control) => (control.matches("[type=radio]") && control.labels[0]) || control;
  const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).innerText).trim();
  const [target] = [...scope.querySelectorAll("a, button, input, summary, textarea")]
    .filter((control) => nameOf(control).startsWith(name) && control.checkVisibility())
    .filter((control) => !control.disabled && control.ariaDisabled !== "true")
    .sort((a, b) => nameOf(a).length - nameOf(b).length)
    .map(shown);
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const centre = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const before = centre();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { x, y } = centre();
  const still = x === before.x && y === before.y;
  return still && target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page: its visible text, and the names of its pictures and controls. */
function read() {
  const named = [...document.querySelectorAll("[aria-label]")].filter((it) => it.checkVisibility());
  return [document.body.innerText, ...named.map((it) => it.ariaLabel)].join(" ").replace(/\s+/g, " ");
}

export class Visitor {
  /** @param {Tab} tab @param {string} site its address */
  constructor(tab, site) {
    this.tab = tab;
    this.site = site;
  }

  async open(route) {
    await this.tab.goto(this.site + route);
    await this.sees("Settings");
  }

  async reload() {
    await this.tab.reload();
    await this.sees("Settings");
  }

  text() {
    return this.tab.evaluate(read);
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    await expect.poll(() => this.text()).toMatch(text);
  }

  async press(name) {
    let point;
    const find = async () => (point = await this.tab.evaluate(locate, name));
    await expect.poll(find, { message: `a control named "${name}" can be clicked` }).toBeTruthy();
    await this.tab.click(point);
  }

  async type(text) {
    await this.tab.type(text);
  }

  async fill(name, text) {
    await this.press(name);
    await this.tab.evaluate(() => document.activeElement.select());
    await this.type(text);
  }

  /** Picks from a menu by script, since a driver cannot reach the list that the system draws. */
  async choose(name, option) {
    const pick = (name, option) => {
      const menus = [...document.querySelectorAll("select")];
      const menu = menus.find((it) => (it.ariaLabel ?? it.labels[0].innerText).startsWith(name));
      menu.value = [...menu.options].find((it) => it.text === option).value;
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.tab.evaluate(pick, name, option);
  }

  /** Presses a button, and gives the file that it saves. Neither driver hands that over, so it is caught on its way. */
  async download(name) {
    await this.tab.evaluate(() => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (file) => {
        file.arrayBuffer().then((bytes) => (globalThis.saved = [...new Uint8Array(bytes)]));
        return "blob:";
      };
    });
    await this.press(name);
    await expect.poll(() => this.tab.evaluate(() => Boolean(globalThis.saved))).toBe(true);
    return Buffer.from(await this.tab.evaluate(() => globalThis.saved));
  }

  /** Hands `file` to the first file input of the open dialog, or else of the page. */
  async load(file) {
    const inDialog = await this.tab.evaluate(() => Boolean(document.querySelector("dialog[open]")));
    await this.tab.upload(`${inDialog ? "dialog[open]" : "main"} input[type=file]`, file);
  }
}
