// A Puppeteer page as the tab that a visitor uses.

/**
 * @param {import("puppeteer-core").Page} page
 * @returns {Promise<import("./visitor.js").Tab>}
 */
export async function asTab(page) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return {
    version: await page.browser().version(),
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, file) => (await page.$(selector)).uploadFile(file),
    resize: (size) => page.setViewport(size),
    screenshot: async () => Buffer.from(await page.screenshot()),
    print: async (format) => Buffer.from(await page.pdf({ format })),
    takeFaults: async () => faults.splice(0),
    close: () => page.close(),
  };
}
