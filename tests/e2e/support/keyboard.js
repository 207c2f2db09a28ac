// Using a page with real key presses only.
import { expect } from "./test.js";

const MOST_TABS = 80;

/** Runs in the page: what is wrong with the focus, or nothing. */
function focusProblem() {
  const focused = document.activeElement;
  if (focused === document.body || focused.disabled) return "the focus is lost";
  const name = focused.cloneNode().outerHTML;
  const { top, bottom } = focused.getBoundingClientRect();
  if (bottom <= 0 || top >= innerHeight) return `off screen: ${name}`;
  // A control may draw its ring on a part of itself, on the face beside it, or on its label.
  const parts = [focused, ...focused.children, focused.nextElementSibling, focused.closest("label")];
  const ring = getComputedStyle(document.documentElement).getPropertyValue("--focus");
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = ring;
  const { color } = getComputedStyle(probe);
  probe.remove();
  const styles = parts.filter(Boolean).map((part) => getComputedStyle(part));
  const ringed = styles.some((style) => style.outlineStyle !== "none" && style.outlineColor === color);
  return ringed ? "" : `no focus ring: ${name}`;
}

/** Something on screen has the focus, and shows it. */
export const expectFocusShown = (page) => expect.poll(() => page.evaluate(focusProblem)).toBe("");

/** Presses `key` until `target` has the focus, and checks that every stop on the way shows it. */
export async function tabTo(page, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
    // After the last stop, the focus visits the browser's own controls.
    const outside = await page.evaluate(() => document.activeElement === document.body);
    if (!outside) await expectFocusShown(page);
  }
  throw new Error(`${key} does not reach ${target}`);
}

/** Tabs to a button or a link, and presses Enter. */
export async function activate(page, target, key = "Tab") {
  await tabTo(page, target, key);
  await page.keyboard.press("Enter");
}
