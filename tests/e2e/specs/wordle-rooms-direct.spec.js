import { expectAccessibleDialogs } from "../support/controls.js";
import { allSee, confirm, enterAs, FRIENDS, inviteAgain, offered, paste, player, press, send, setUp, test } from "../support/rooms.js";
import { expect, expectAccessible } from "../support/test.js";

/** Ann makes an invitation, and Bob a reply to it. */
async function exchange(visit, site) {
  const ann = await visit(site.url + FRIENDS);
  await ann.evaluate(() => {
    globalThis.RTCPeerConnection = new Proxy(RTCPeerConnection, {
      construct: (Real, [options]) => new Real((globalThis.peerOptions = options)),
    });
  });
  await enterAs(ann, "Ann", "On the same Wi-Fi");
  const invitation = await offered(ann);
  const bob = await visit(`${site.url}${FRIENDS}?invite=${invitation}`);
  await enterAs(bob, "Bob", "Join");
  return { ann, bob, invitation, reply: await offered(bob) };
}

test("two browsers play together over a data channel, until the referee goes", async ({ visit, site }) => {
  const { ann, bob, invitation, reply } = await exchange(visit, site);
  expect(Math.max(invitation.length, reply.length)).toBeLessThan(160);
  expect(await ann.evaluate(() => globalThis.peerOptions)).toEqual({});
  await paste(ann, invitation);
  await expect(ann.getByRole("alert")).toContainText("That is the invitation");
  await paste(ann, reply.slice(0, -9));
  await expect(ann.getByRole("alert")).toContainText("incomplete");
  for (const page of [ann, bob]) await expectAccessible(page);
  await paste(ann, reply);
  await expect(player(bob, "Ann")).toContainText("Leader");
  await expectAccessible(bob);

  const list = "HELLO WORLD QUITE FANCY FRESH PANIC CRAZY BUGGY SCARE".split(" ");
  await setUp(ann, { mode: "Together", list, menus: { Host: "Cheating" } });
  await site.stop();
  await press(ann, "Start the game");
  await send(ann, "buggy");
  await send(bob, "scare");
  await send(ann, "world");
  await allSee([ann, bob], "Solved together in 3 guesses");

  await press(ann, "Rematch");
  await send(bob, "hello");
  await allSee([ann], "Your turn, Ann");
  await ann.goto("about:blank");
  await expect(bob.getByRole("alert")).toContainText("Ann's page was closed or reloaded", { timeout: 60_000 });
  await expect(player(bob, "Bob")).toContainText("2 points");
  await press(bob, "Back to the start");
  const record = bob.getByRole("region", { name: "Your record with friends" });
  await expect(record).toContainText(/Played\s*1\s*Won\s*1\s*Tied\s*0\s*Lost\s*0/);
});

test("a reply link reaches the room from another tab, and a guest can come back", async ({ visit, site }) => {
  const { ann, bob, reply } = await exchange(visit, site);
  const tab = await ann.context().newPage();
  await tab.goto(`${site.url}${FRIENDS}?reply=${reply}`);
  await expect(tab.getByText("Your room has the reply")).toBeVisible();
  await expectAccessible(tab);
  await tab.close();
  await setUp(ann, { mode: "Race", list: ["porch"] });
  await press(ann, "Start the game");
  await send(bob, "torch");
  await expect(player(ann, "Bob")).toContainText("On guess 2");

  const dropOut = async () => {
    await bob.reload();
    await expect(bob.getByRole("alert")).toContainText("This page was reloaded");
    await expect(ann.getByText("The link to Bob is down")).toBeVisible({ timeout: 60_000 });
  };
  await dropOut();
  for (const page of [ann, bob]) await expectAccessible(page);
  await inviteAgain(ann, bob);
  await send(bob, "porch");
  await send(ann, "porch");
  await allSee([ann, bob], "Ann wins in 1 guess");

  // One invitation is enough even for someone who was removed while away.
  await dropOut();
  await expectAccessibleDialogs(ann, "Remove");
  await confirm(ann, "Remove");
  await ann.getByText("Invite friends").click();
  await inviteAgain(ann, bob);
  await allSee([bob], "Waiting for Ann to start.");

  await confirm(ann, "End the match");
  await expect(bob.getByRole("alert")).toContainText("Ann has ended the match.");
});

test("a cut-off invitation, and a reply that no room awaits, each say so", async ({ visit, site }) => {
  const { invitation, reply } = await exchange(visit, site);
  const stranger = await visit(`${site.url}${FRIENDS}?invite=${invitation.slice(0, -9)}`);
  await expect(stranger.getByRole("alert")).toContainText("incomplete or was changed");
  await expectAccessible(stranger);
  await stranger.goto(`${site.url}${FRIENDS}?reply=${reply}`);
  await expect(stranger.getByText("no room in this browser is waiting")).toBeVisible();
  await expectAccessible(stranger);
});

test("a reply that is never used, or leads nowhere, ends with a next step", async ({ visit, site }) => {
  const { ann, bob } = await exchange(visit, site);
  await press(bob, "Cancel");
  for (const page of [ann, bob]) await page.clock.install();
  await ann.reload();
  await bob.goto(`${site.url}${FRIENDS}?invite=${await offered(ann)}`);
  await bob.getByText("Use a server of your own").click();
  await bob.getByRole("switch", { name: "Use a STUN or TURN server" }).check();
  await expectAccessible(bob);
  await bob.getByRole("switch", { name: "Use a STUN or TURN server" }).uncheck();
  await press(bob, "Join");
  const reply = await offered(bob);

  await bob.clock.runFor(601_000);
  await expect(bob.getByRole("alert")).toContainText("has not used this reply");
  await paste(ann, reply);
  await expect(ann.getByText("Connecting…")).toBeVisible();
  await ann.clock.runFor(121_000);
  await expect(ann.getByRole("alert")).toContainText("needs you both on one Wi-Fi");
  await expectAccessible(ann);

  await press(ann, "Make a new invitation");
  await paste(ann, reply);
  await expect(ann.getByRole("alert")).toContainText("used up");
  await press(bob, "Make a new reply");
  expect(await offered(bob)).not.toBe(reply);
});

test("the public STUN server is named first, and used only after a press at each end", async ({ visit, site }) => {
  // The servers that a page asks for are noted, and withheld from the browser.
  const asked = async (url) => {
    const page = await visit(url);
    await page.evaluate(() => {
      globalThis.asked = [];
      globalThis.RTCPeerConnection = new Proxy(RTCPeerConnection, {
        construct(Real, [{ iceServers = [] }]) {
          globalThis.asked.push(...iceServers.map((server) => server.urls));
          return new Real();
        },
      });
    });
    await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
    return [page, () => page.evaluate(() => globalThis.asked)];
  };
  const [ann, annAsked] = await asked(site.url + FRIENDS);
  await press(ann, "Far apart");
  await expect(ann.getByRole("dialog")).toContainText("stun.cloudflare.com");
  expect(await annAsked()).toEqual([]);
  await press(ann, "Use Cloudflare and invite");
  await expect(ann.getByText("this invitation will not work far apart")).toBeVisible();

  const [bob, bobAsked] = await asked(`${site.url}${FRIENDS}?invite=${await offered(ann)}`);
  await bob.keyboard.press("Enter");
  await expect(bob.getByRole("button", { name: "Use Cloudflare and join" })).toBeFocused();
  await expectAccessible(bob);
  expect(await bobAsked()).toEqual([]);
  await press(bob, "Use Cloudflare and join");
  await offered(bob);
  expect([await annAsked(), await bobAsked()]).toEqual(Array(2).fill(["stun:stun.cloudflare.com:3478"]));
});
