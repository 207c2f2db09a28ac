// Steps that the specs of rooms share.
import { expect, watch } from "./test.js";
import { test as base } from "./wordle.js";

export const FRIENDS = "#/wordle/friends";

/** Chromium also offers the machine's other addresses. A test's link stays on loopback. */
function keepToLoopback() {
  const { get } = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, "localDescription");
  Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {
    get() {
      const { type, sdp } = get.call(this);
      return { type, sdp: sdp.replace(/^a=candidate:(?!.* 127\.0\.0\.1 ).*\r\n/gm, "") };
    },
  });
}

export const test = base.extend({
  /** Opens an address in a browser profile of its own. */
  visit: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (url) => {
      // Chromium offers no loopback candidate without these permissions.
      const context = await browser.newContext({ permissions: ["camera", "microphone"] });
      contexts.push(context);
      watch(context, faults);
      await context.addInitScript(keepToLoopback);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const press = (page, name) => page.getByRole("button", { name }).click();

export async function confirm(page, name) {
  await press(page, name);
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function enterAs(page, name, button) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await press(page, button);
}

/** Waits until every page has this heading. */
export async function allSee(pages, name) {
  for (const page of pages) await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
}

export const player = (page, name) =>
  page.getByRole("list", { name: "Players", exact: true }).getByRole("listitem").filter({ hasText: name });

/** The leader chooses a mode and the answers. */
export async function setUp(page, { mode, list, menus = {} }) {
  await page.getByRole("radio", { name: mode }).check();
  await page.getByText("More options").click();
  for (const [name, label] of Object.entries(menus)) {
    await page.getByRole("combobox", { name }).selectOption({ label });
  }
  if (list) {
    const file = { name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(list.join("\n")) };
    await page.getByLabel("Word list file").setInputFiles(file);
    await expect(page.getByText(`a list of ${list.length} word`)).toBeVisible();
  }
}

/** Waits for the player's move, then makes it. */
export async function send(page, word) {
  await expect(page.getByRole("img", { name: "Your guess: empty" })).toBeVisible();
  await page.keyboard.type(`${word}\n`);
}

/** The invitation, reply or link that a page offers for sending. */
export const offered = (page) => page.locator(".rooms-token").innerText();

/** The inviter takes a guest's reply. */
export async function paste(page, reply) {
  await page.getByRole("textbox", { name: "Their reply" }).fill(reply);
  await press(page, "Connect");
}

/** Links a guest again, whose page was reloaded or has lost its link. */
export async function inviteAgain(host, guest) {
  await press(host, "Invite a friend");
  await guest.getByRole("textbox", { name: "new invitation" }).fill(`Here you are: ${await offered(host)} :)`);
  await press(guest, "Go");
  await press(guest, "Join");
  await paste(host, await offered(guest));
}
