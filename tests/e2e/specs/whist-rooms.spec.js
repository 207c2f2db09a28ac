import { button } from "../support/controls.js";
import { enterAs, inviteAgain, offered, paste, player, press, test } from "../support/rooms.js";
import { expect, expectAccessible } from "../support/test.js";
import { hand, playable, sitDown } from "../support/whist.js";

const FRIENDS = "#/whist/friends";
const ending = (page) => page.getByRole("heading", { name: /win the rubber$/ });

/** Opens the page for friends in a new browser, with the table at full speed. */
async function arrive(visit, site, address = site + FRIENDS) {
  const page = await visit(`${site}#/whist`);
  await sitDown(page, {}, site);
  await page.goto(address);
  return page;
}

/** From now on, the page plays its first legal card, claims, and asks for each next hand. */
function playOn(page) {
  return page.evaluate(() => {
    setInterval(() => {
      const onward = [...document.querySelectorAll(".card-table .button:not([inert] *)")].find((it) =>
        /^(Next|Claim|Show)/.test(it.textContent),
      );
      (onward ?? document.querySelector(".fan button:not([aria-disabled])"))?.click();
    }, 20);
  });
}

/** Whichever of the pages is on turn plays a card, until each has played so many. */
async function playTricks(pages, tricks) {
  await Promise.all(
    pages.map(async (page) => {
      await playable(page).first().waitFor();
      for (let left = await hand(page).count(), played = 0; played < tricks; played++) {
        await playable(page).first().click();
        await expect(hand(page)).toHaveCount(--left);
      }
    }),
  );
}

async function finish(ann, bob) {
  await Promise.all([ann, bob].map(playOn));
  for (const page of [ann, bob]) await expect(ending(page)).toBeVisible({ timeout: 100_000 });
  const games = (page) => page.locator(".whist-ending b").innerText();
  expect(await games(ann)).toMatch(/^\d+–\d+( · \d+–\d+){1,2}$/);
  expect(await games(bob)).toBe(await games(ann));
}

test("two people finish a rubber on the server, through a reload and a dropped connection", async ({ visit, serve }) => {
  const server = await serve();
  const ann = await arrive(visit, server.url);
  await enterAs(ann, "Ann", "With a room code");
  const bob = await arrive(visit, server.url);
  const sockets = [];
  await bob.routeWebSocket(/ws\/whist/, (socket) => sockets.push(socket, socket.connectToServer()));
  await bob.goto(`${server.url}${FRIENDS}?room=${await ann.locator(".rooms-code strong").innerText()}`);
  await bob.reload();
  await enterAs(bob, "Bob", "Join");
  await bob.getByRole("radio", { name: "West" }).click();
  await expect(ann.getByRole("list", { name: "East–West" })).toContainText("Bob");
  await expectAccessible(ann);
  await press(ann, "Deal");

  await playTricks([ann, bob], 2);
  await expectAccessible(bob);
  const cards = () => hand(bob).evaluateAll((all) => all.map((card) => card.ariaLabel));
  const held = await cards();
  await bob.reload();
  await expect.poll(cards).toEqual(held);
  const before = sockets.length;
  await Promise.all(sockets.map((socket) => socket.close()));
  await playTricks([ann, bob], 2);
  expect(sockets.length).toBeGreaterThan(before);

  // A bot plays for someone who stays on another page.
  await bob.clock.install();
  await bob.evaluate(() => (location.hash = "#/whist/lessons"));
  await bob.getByRole("link", { name: "Back to the room" }).waitFor();
  await bob.clock.fastForward(20_000);
  await expect(player(ann, "Bob")).toContainText("A bot is playing West");
  await bob.getByRole("link", { name: "Back to the room" }).click();
  await expect(player(ann, "Bob")).not.toContainText("A bot");

  await finish(ann, bob);
  const winners = await Promise.all([ann, bob].map(async (page) => (await ending(page).innerText()).split(" win")[0]));
  expect([["You and North", "North and Ann"], ["East and Bob", "You and East"]]).toContainEqual(winners);
  await expectAccessible(ann);
  await bob.getByRole("link", { name: "Review 1", exact: true }).click();
  await expect(bob.getByText(/mistakes? in \d+ choices/)).toBeVisible({ timeout: 60_000 });
  await bob.goBack();
  await expect(bob.getByText("Waiting for Ann to start.")).toBeVisible();
});

test("two people finish a rubber browser to browser, through a reload and a dropped link", async ({ visit, site }) => {
  test.slow();
  const ann = await arrive(visit, site.url);
  await enterAs(ann, "Ann", "On the same Wi-Fi");
  const bob = await arrive(visit, site.url, `${site.url}${FRIENDS}?invite=${await offered(ann)}`);
  await enterAs(bob, "Bob", "Join");
  await paste(ann, await offered(bob));
  await press(ann, "Deal");
  await playTricks([ann, bob], 2);

  // A guest's reload drops the link. A bot plays for them until they are invited again.
  await bob.reload();
  await expect(player(ann, "Bob")).toContainText("A bot is playing North", { timeout: 60_000 });
  await playTricks([ann], 2);
  await inviteAgain(ann, bob);
  await expect(player(ann, "Bob")).not.toContainText("A bot");
  await expect(async () => {
    if (await playable(ann).count()) await playable(ann).first().click({ timeout: 2000 });
    await expect(ann.getByText("Bob to play…")).toBeVisible({ timeout: 1000 });
    await expect(playable(bob).first()).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000 });

  // The rubber outlives the page that referees it.
  const left = await hand(ann).count();
  ann.on("dialog", (dialog) => dialog.accept());
  await ann.reload();
  await expect(hand(ann)).toHaveCount(left);
  await bob.getByRole("textbox", { name: "new invitation" }).fill(await offered(ann), { timeout: 60_000 });
  await press(bob, "Go");
  await press(bob, "Join");
  await paste(ann, await offered(bob));
  await finish(ann, bob);
});

test("a static page takes a server for room codes only once it has answered", async ({ visit, site, serve }) => {
  const [strict, friendly] = [await serve(), await serve({ options: ["--allow-origin", site.url] })];
  const ann = await visit(site.url + FRIENDS);
  await button(ann, "Settings").click();
  const connect = async (address) => {
    await ann.getByLabel("Server address").fill(address);
    await press(ann, "Connect");
  };
  await connect(strict.host);
  await expect(ann.getByRole("alert").getByRole("link")).toHaveAttribute("href", strict.url + FRIENDS);
  await connect(friendly.host);
  await expect(ann.getByText("Connected.")).toBeVisible();
  await ann.keyboard.press("Escape");
  await enterAs(ann, "Ann", "With a room code");
  await expect(ann.locator(".rooms-code strong")).toBeVisible();
});

test("on one device, a hand shows only to the player who asks for it", async ({ visit, site }) => {
  const page = await arrive(visit, site.url);
  await press(page, "Together here");
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
  await page.getByRole("textbox", { name: "Player 2" }).fill("Bob");
  await press(page, "Continue");
  await press(page, "Deal");
  for (const name of ["Ann", "Bob"]) {
    await expect(page.getByText(`Pass the device to ${name}.`)).toBeVisible();
    await expect(hand(page)).toHaveCount(0);
    await button(page, `Show ${name}’s cards`).click();
    await expect(page.getByRole("toolbar", { name: `${name}’s hand` }).getByRole("button")).toHaveCount(13);
    await playable(page).first().click();
  }
  await playOn(page);
  await expect(page.getByRole("link", { name: "Review 2" })).toBeVisible({ timeout: 60_000 });
});
