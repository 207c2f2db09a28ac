// Loads the wasm binary that this worker is named after. The rest of a name, after a slash, is for
// that binary to read.

// Messages that arrive during the download would be lost. The binary replaces this handler.
/** @type {unknown[]} */
const early = [];
self.onmessage = (event) => early.push(event.data);
// The page hears of errors, but not of rejected promises.
self.addEventListener("unhandledrejection", (event) => reportError(event.reason));

// Its own address is in the build's folder already.
Object.assign(self, { veranda: { assets: "" } });
const [binary] = self.name.split("/");
importScripts(`${binary}.js`);
wasm_bindgen({ module_or_path: `${binary}_bg.wasm` }).then(() => {
  for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
});
