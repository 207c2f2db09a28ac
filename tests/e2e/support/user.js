// Plays with real mouse, touch and key input, at a person's pace. Playwright's own actions (`click`,
// `fill`, `selectOption`) run code in the page as it works, and would blur its timings.
import { setTimeout as sleep } from "node:timers/promises";
import { button } from "./controls.js";

/**
 * @typedef {import("@playwright/test").Locator} Locator
 * @typedef {{ x: number, y: number }} Point
 */

/** In milliseconds: after an action, between two keys, and between two moves of a drag. */
const PACE = { action: 250, key: 60, move: 30 };
const DRAG_MOVES = 8;

export class User {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} device
   * @param {boolean} hasTouch
   */
  constructor(page, device, hasTouch) {
    Object.assign(this, { page, device, hasTouch });
  }

  /** @param {string} name Names all that the page does until the next step. */
  step(name) {
    return this.page.evaluate((step) => void performance.mark(step), name);
  }

  /** @param {Locator} target Waits until it shows, and has been painted. */
  async see(target) {
    await target.waitFor();
    await sleep(PACE.action);
  }

  /**
   * The middle of `target`, once it is scrolled into view.
   * @param {Locator} target
   * @returns {Promise<Point>}
   */
  async find(target) {
    await target.waitFor();
    return target.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** @param {Locator | Point} target Clicks it, or taps it on a phone. */
  async click(target) {
    const { x, y } = "x" in target ? target : await this.find(target);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await sleep(PACE.action);
  }

  /** @param {string} text Goes to whatever has the focus. A line break is Enter. */
  async type(text) {
    await this.page.keyboard.type(text, { delay: PACE.key });
    await sleep(PACE.action);
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key, { delay: PACE.key });
    await sleep(PACE.action);
  }

  /**
   * Opens the dialog of each named button and closes it again, as a step of its own.
   * @param {(string | RegExp)[]} names
   * @param {"Close" | "Escape"} how The button or the key.
   */
  async lookAt(names, how) {
    for (const name of names) {
      await this.step(`open ${name}`);
      await this.click(this.page.getByRole("button", { name }));
      await (how === "Escape" ? this.press(how) : this.click(button(this.page, how)));
    }
  }

  /**
   * Types over the text of a field.
   * @param {Locator} field
   * @param {string} text
   */
  async fill(field, text) {
    await this.click(field);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.type(text);
  }

  /**
   * Picks from a `<select>` with the arrow keys, and so passes each option on the way.
   * @param {Locator} select
   * @param {string} label
   */
  async choose(select, label) {
    const steps = await select.evaluate((element, label) => {
      element.focus();
      const index = [...element.options].findIndex((option) => option.text === label);
      if (index < 0) throw new Error(`no option is "${label}"`);
      return index - element.selectedIndex;
    }, label);
    await this.press(...Array(Math.abs(steps)).fill(steps < 0 ? "ArrowUp" : "ArrowDown"));
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    const finger = (type, ...touchPoints) =>
      this.device.send("Input.dispatchTouchEvent", { type, touchPoints });
    if (this.hasTouch) await finger("touchStart", from);
    else await mouse.move(from.x, from.y).then(() => mouse.down());
    for (let move = 1; move <= DRAG_MOVES; move += 1) {
      const [x, y] = ["x", "y"].map((on) => from[on] + ((to[on] - from[on]) * move) / DRAG_MOVES);
      await (this.hasTouch ? finger("touchMove", { x, y }) : mouse.move(x, y));
      await sleep(PACE.move);
    }
    await (this.hasTouch ? finger("touchEnd") : mouse.up());
    await sleep(PACE.action);
  }
}
