// What the parts of the boot script need of the document.

/** The build's own folder, which holds this script. */
export const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** `<html>`, whose data attributes tell the style sheets what is going on. */
export const html = document.documentElement;

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
