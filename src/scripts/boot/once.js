// Makes a double click on some controls count as one.
//
// Their press moves things, so the second click would land on whatever took their place. Such a
// control has the class `once`, or is inside an element that has, with no dialog in between.

export function ignoreSecondClicks() {
  let wasOnce = false;
  /** @param {MouseEvent} event */
  const check = (event) => {
    const isOnce = event.target instanceof Element && Boolean(event.target.closest(".once, dialog")?.matches(".once"));
    if (event.detail < 2) {
      wasOnce = isOnce;
    } else if (isOnce || wasOnce) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener("click", check, { capture: true });
}
