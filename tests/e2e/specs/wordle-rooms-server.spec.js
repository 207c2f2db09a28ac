import { setTimeout as sleep } from "node:timers/promises";
import { expectAccessibleDialogs } from "../support/controls.js";
import { allSee, confirm, enterAs, FRIENDS, offered, player, press, send, setUp, test } from "../support/rooms.js";
import { expect, expectAccessible } from "../support/test.js";

async function openRoom(page) {
  await enterAs(page, "Ann", "With a room code");
  return page.locator(".rooms-code strong").innerText();
}

async function joinByCode(page, code, name) {
  await page.getByRole("textbox", { name: "Have a room code" }).fill(code);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: /^Join room/ })).toBeVisible();
  await enterAs(page, name, "Join");
}

test("a race by link: live marks, a reload, a latecomer, a tie and a rematch", async ({ visit, serve }) => {
  const server = await serve();
  const ann = await visit(server.url.replace("127.0.0.1", "veranda.test") + FRIENDS);
  const heard = [];
  ann.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  await openRoom(ann);
  await expect(ann.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  const link = await offered(ann);
  await expectAccessible(ann);
  const bob = await visit(link);
  await bob.getByRole("textbox", { name: "Your name" }).waitFor();
  await expectAccessible(bob);
  await enterAs(bob, "Bob", "Join");
  await setUp(ann, { mode: "Race", list: ["porch"], menus: { Clock: "120 s a move" } });
  await expect(bob.getByRole("list", { name: "Rules" })).toContainText("Equal fewest is a tie");
  await press(ann, "Start the game");

  await send(bob, "torch");
  await expect(ann.getByRole("img", { name: "Guess 1: miss, hit, hit, hit, hit" })).toBeVisible();
  await expect(ann.getByRole("timer")).toBeVisible();
  await press(bob, "Good luck!");
  await expect(player(ann, "Bob")).toContainText("Good luck!");
  await expectAccessible(ann);

  await bob.reload();
  await expect(bob.getByRole("img", { name: /^Row 1: T miss/ })).toBeVisible();
  const cy = await visit(link);
  await enterAs(cy, "Cy", "Join");
  await allSee([cy], "You are watching this game");
  await expectAccessible(cy);
  await expectAccessibleDialogs(cy, "Leave the room");
  await send(bob, "porch");
  await send(ann, "crane");
  await expect(player(ann, "Bob")).toContainText("Solved in 2");
  expect(heard.join()).toContain("_OOOO");
  expect(heard.join()).not.toMatch(/ORCH/i);
  await send(ann, "porch");
  await allSee([ann, bob, cy], "Ann and Bob tie in 2 guesses");
  await expect(ann.getByRole("img", { name: /^Row 1: T miss/ })).toBeVisible();
  await expectAccessible(ann);

  await press(ann, "Rematch");
  await send(cy, "porch");
  await confirm(bob, "Leave the room");
  await confirm(ann, "Give up");
  await allSee([ann, cy], "Cy wins in 1 guess");
  await expect(player(cy, "Ann")).toContainText("1 point");
  await expect(player(ann, "Cy")).toContainText("2 points");
  await expect(bob.getByRole("region", { name: "Your record with friends" })).toContainText(/Tied\s*1\s*Lost\s*1/);
  await expectAccessible(bob);
});

test("tabs of one browser count each seat's result, and only once", async ({ visit, serve }) => {
  const server = await serve();
  const ann = await visit(server.url + FRIENDS);
  const tab = async (url) => {
    const page = await ann.context().newPage();
    await page.goto(url);
    return page;
  };
  const code = await openRoom(ann);
  const bob = await tab(server.url + FRIENDS);
  await joinByCode(bob, code, "Bob");
  await setUp(ann, { mode: "Race", list: ["porch"] });
  await press(ann, "Start the game");
  const annAgain = await tab(ann.url());
  await send(annAgain, "porch");
  await confirm(bob, "Give up");
  await allSee([ann, annAgain, bob], "Ann wins in 1 guess");
  const record = (await tab(server.url + FRIENDS)).getByRole("region", { name: "Your record with friends" });
  await expect(record).toContainText(/Played\s*2\s*Won\s*1\s*Tied\s*0\s*Lost\s*1/);
});

test("a duel by code, through a dropped connection and a restart", async ({ visit, serve }) => {
  const server = await serve();
  const ann = await visit(server.url + FRIENDS);
  const code = await openRoom(ann);
  await expect(ann.getByText("--bind 0.0.0.0")).toBeVisible();
  await expect(ann.getByRole("main")).not.toContainText("127.0.0.1");
  await expect(ann.getByRole("img", { name: /QR/ })).toHaveCount(0);

  const bob = await visit(server.url + FRIENDS);
  await bob.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      // The connection drops just as the first guess has gone out, so its answer is lost.
      send.call(this, text);
      if (text.includes("guess") && !globalThis.dropped) this.close((globalThis.dropped = 4000));
    };
  });
  await joinByCode(bob, code === "BBB-BBB" ? "CCCCCC" : "BBBBBB", "Bob");
  await expect(bob.getByRole("alert")).toContainText("There is no such room");
  await press(bob, "Back to the start");
  await joinByCode(bob, `Join me! ${code.toLowerCase()}`, "Bob");
  await setUp(ann, { mode: "Duel" });
  await press(ann, "Start the game");
  await send(ann, "apple");
  await send(bob, "berry");
  await allSee([ann], "Find the word, Ann");
  await allSee([bob], "Find the word, Bob");
  await send(bob, "crane");
  await send(bob, "apple");
  expect(await bob.evaluate(() => globalThis.dropped)).toBe(4000);
  await send(ann, "berry");
  await allSee([ann, bob], "Ann wins in 1 guess");
  await allSee([ann], "Solved in 2");

  await server.stop();
  await expect(bob.getByText("Reconnecting")).toBeVisible();
  await serve({ port: server.port });
  await expect(bob.getByRole("alert")).toContainText("its server restarted");
});

async function race({ visit, serve }, options) {
  const server = await serve({ options });
  const ann = await visit(server.url + FRIENDS);
  const code = await openRoom(ann);
  const link = `${server.url}${FRIENDS}?room=${code.replace("-", "")}`;
  const bob = await visit(link);
  await enterAs(bob, "Bob", "Join");
  await setUp(ann, { mode: "Race", list: ["porch"] });
  await press(ann, "Start the game");
  await send(bob, "torch");
  await expect(player(ann, "Bob")).toContainText("On guess 2");
  return { server, ann, bob, link };
}

test("Join returns to your seat, and a win counts though its page was closed", async ({ visit, serve }) => {
  const { server, ann, bob, link } = await race({ visit, serve });
  const tab = await bob.context().newPage();
  await bob.close();
  await tab.goto(link);
  await press(tab, /^Join$/);
  await send(tab, "porch");
  await expect(player(ann, "Bob")).toContainText("Solved in 2");
  await tab.goto("about:blank");
  await confirm(ann, "Give up");
  await allSee([ann], "Bob wins in 2 guesses");
  await tab.goto(server.url + FRIENDS);
  await expect(tab.getByRole("region", { name: "Your record with friends" })).toContainText(/Played\s*1\s*Won\s*1/);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a room with a state file outlives a restart, and a reload in the outage", async ({ visit, serve }, info) => {
    const options = ["--state", info.outputPath("state.json")];
    const { server, ann, bob } = await race({ visit, serve }, options);
    await expect(bob.locator("html")).toHaveAttribute("data-offline", "ready");
    await server.stop();
    await send(ann, "porch");
    await bob.reload();
    await expect(bob.getByText("Still trying…")).toBeVisible();
    await expect(bob.getByRole("main")).not.toContainText("--allow-origin");
    await expectAccessible(bob);
    await serve({ port: server.port, options });
    await send(bob, "porch");
    await allSee([ann, bob], "Ann wins in 1 guess");
  });
});

test("a server that is slow, or down at first, is waited for", async ({ page, serve }) => {
  const server = await serve();
  let probes = 0;
  await page.route(server.url, async (route) => {
    if (route.request().method() !== "HEAD") return route.continue();
    if (probes++ === 0) return route.abort();
    await sleep(2500);
    return route.continue();
  });
  await page.goto(server.url + FRIENDS);
  expect(await openRoom(page)).toMatch(/^\w{3}-\w{3}$/);
  expect(probes).toBe(2);
});

test("a pasted link opens, on the room's own server or here", async ({ page, site, serve }) => {
  const paste = async (text) => {
    await page.goto(site.url + FRIENDS);
    await page.getByRole("textbox", { name: "Have a room code" }).fill(text);
    await page.keyboard.press("Enter");
  };
  const room = `${(await serve()).url}${FRIENDS}?room=KTMRBX`;
  await paste(`Come and play! ${room}.`);
  await expect(page.getByRole("button", { name: "Join" })).toBeVisible();
  expect(page.url()).toBe(room);
  await paste("https://elsewhere.invalid/#/wordle/challenge?code=PONY.7");
  await page.locator(".wordle-layout:not(:has(.wordle-referee)) .wordle-side").waitFor();
  await page.keyboard.type("pony\n");
  await expect(page.getByRole("heading", { name: "You win in 1." })).toBeVisible();
});
