// The date on the home page, which is there before any wasm is.
import { find } from "./document.js";

const CHECK_MS = 10_000;

export function showDate() {
  const today = new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  const heading = find("#today");
  if (heading && heading.textContent !== today) heading.textContent = today;
}

export function keepDate() {
  for (const event of ["DOMContentLoaded", "visibilitychange"]) document.addEventListener(event, showDate);
  setInterval(showDate, CHECK_MS);
}
