// Keeps the keyboard on the page when the control that it is on is removed or disabled.
//
// The focus goes to the nearest control that has a `data-focus` attribute, or is inside an element
// that has. While there is none, it waits on the nearest container that is left. Someone who uses a
// pointer is left alone.

const MARKED =
  ":is([data-focus], [data-focus] *):is(a, button, input, [tabindex='0'])" +
  ":not(:disabled, [aria-disabled], [tabindex='-1'], [inert] *)";

/** @type {HTMLElement[]} The element with the keyboard's focus, then its ancestors. */
let trail = [];
/** @type {HTMLElement | undefined} */
let waitingOn;

function keep() {
  const [last] = trail;
  if (!last || (last.isConnected && !last.matches(":disabled") && last !== waitingOn)) return;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const around = trail.filter((element) => scope?.contains(element) && !element.matches(":disabled"));
  const marked = around.flatMap((element) => [...element.querySelectorAll(MARKED)]);
  const next = marked.find((control) => control.checkVisibility());
  if (next instanceof HTMLElement) return next.focus();
  waitingOn = around.find((element) => element.offsetHeight > 0);
  if (waitingOn && waitingOn.tabIndex < 0) waitingOn.tabIndex = -1;
  waitingOn?.focus({ preventScroll: true });
}

export function keepFocus() {
  addEventListener("pointerdown", () => (trail = []));
  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    trail = path[0]?.matches(":focus-visible") ? path : [];
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "aria-disabled", "inert"] };
  new MutationObserver(keep).observe(document.documentElement, changes);
}
