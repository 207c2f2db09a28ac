import { copyFile } from "node:fs/promises";
import path from "node:path";
import { DIST } from "../support/paths.js";
import { expect, expectAccessible } from "../support/test.js";
import {
  configure, figure, giveUp, open, play, result, rows, test, type,
} from "../support/wordle.js";

async function enterAddress(page, address) {
  await page.getByRole("radio", { name: "A server" }).check();
  await page.getByLabel("Server address").fill(address);
  await page.getByRole("button", { name: "Connect" }).click();
}

test("a game on the server outlives a reload and a dropped connection", async ({ page, serve }) => {
  const server = await serve();
  const sent = [];
  let loseNextReply = false;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((text) => {
      sent.push(text);
      real.send(text);
    });
    real.onMessage((text) => {
      if (!loseNextReply) return socket.send(text);
      loseNextReply = false;
      return socket.close();
    });
  });
  await open(page, `${server.url}#/wordle`);
  await expect(page.getByText(`The server at ${server.host} keeps the word`)).toBeVisible();
  await configure(page, { list: "CYNIC" });
  await play(page, "CANDY");
  loseNextReply = true;
  await play(page, "CYCLE");
  expect(sent.filter((text) => text.includes("CYCLE"))).toHaveLength(2);

  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await play(page, "CYNIC");
  await expect(result(page)).toContainText("You win in 3.");
});

test("a guess that a stalled server holds shows as being sent, and counts once", async ({ page, serve }) => {
  const server = await serve();
  let stall = Promise.resolve();
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((text) => stall.then(() => socket.send(text)));
  });
  await open(page, `${server.url}#/wordle/unlimited`);
  let answer;
  stall = new Promise((resolve) => (answer = resolve));
  await type(page, "TARSE");
  await expect(page.getByText("Sending your guess…")).toBeVisible();
  await type(page, "TARSE", "SOARE");
  answer();
  await expect(rows(page).nth(1)).toHaveAccessibleName(/^Row 2: S/);
});

test("a daily keeps its guesses when its server is lost", async ({ page, serve }) => {
  const server = await serve();
  await open(page, `${server.url}#/wordle/daily?date=2026-03-08`);
  await play(page, "TARSE");
  await server.stop();
  await expect(page.getByRole("button", { name: "Carry on another way" })).toBeVisible();
  await serve({ port: server.port });
  await expect(page.getByText("Reconnecting…")).toBeHidden();
  await play(page, "WHILE");
  await expect(result(page)).toContainText("You win in 2.");
});

test("a restart ends the game without a loss", async ({ page, serve }) => {
  const server = await serve();
  await open(page, `${server.url}#/wordle/unlimited`);
  await play(page, "TARSE");
  await server.stop();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await type(page, "SOARE");
  await serve({ port: server.port });
  await expect(page.getByRole("alert")).toContainText("No loss is recorded.");
  await expect(figure(page, "Played")).toHaveText("0");
  await expect(rows(page)).toHaveCount(0);
});

test("a server that crashed is told the guess that it had not saved", async ({ page, serve }, info) => {
  const file = info.outputPath("state.json");
  let server = await serve({ options: ["--state", file] });
  const restart = async (change = () => {}) => {
    await server.stop();
    await change();
    server = await serve({ port: server.port, options: ["--state", file] });
  };
  await open(page, `${server.url}#/wordle/unlimited`);
  await configure(page, { list: "CYNIC" });
  await play(page, "CANDY");
  await restart(() => copyFile(file, `${file}.old`));
  await play(page, "CYCLE");
  await restart(() => copyFile(`${file}.old`, file));
  await play(page, "CYNIC");
  await expect(result(page)).toContainText("You win in 3.");
});

test("a static page uses an entered server while it can", async ({ page, site, serve }) => {
  const strict = await serve();
  const friendly = await serve({ options: ["--allow-origin", site.url] });
  await open(page, "#/wordle/unlimited");
  await expect(page.locator(".wordle-layout:not(:has(.wordle-referee)) .wordle-side")).toBeVisible();
  await page.getByRole("button", { name: "Settings" }).click();
  await enterAddress(page, strict.host);
  await expect(page.getByRole("alert")).toContainText(`--allow-origin ${new URL(site.url).origin}`);
  await expectAccessible(page);
  await enterAddress(page, friendly.host);
  await expect(page.getByText("Connected.")).toBeVisible();
  await page.keyboard.press("Escape");
  await play(page, "TARSE");
  await expect(page.getByText(`The server at ${friendly.host} keeps the word`)).toBeVisible();

  await friendly.stop();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start afresh, with no loss" }).click();
  await expect(page.getByRole("alert")).toContainText("This device runs the game instead.");
  await expect(page.locator(".wordle-layout:not(:has(.wordle-referee)) .wordle-side")).toBeVisible();
  await play(page, "TARSE");
});

test("an HTTPS page explains why it cannot use a plain server", async ({ page }) => {
  // The test answers every request and socket itself, so neither address is ever contacted.
  const sockets = [];
  await page.routeWebSocket(/./, (socket) => {
    sockets.push(socket.url());
    return socket.close();
  });
  await page.context().route("https://localhost/**", (route) => {
    const file = new URL(route.request().url()).pathname.slice(1) || "index.html";
    return route.fulfill({ path: path.join(DIST, file) });
  });
  await page.goto("https://localhost/#/wordle");
  await page.getByRole("button", { name: "Settings" }).click();
  await enterAddress(page, "games.invalid:8080");
  const alert = page.getByRole("dialog").getByRole("alert");
  await expect(alert).toContainText("your browser forbids the connection");
  const itsPage = "http://games.invalid:8080/#/wordle";
  await expect(alert.getByRole("link")).toHaveAttribute("href", itsPage);
  expect(sockets).toEqual([]);

  await enterAddress(page, "localhost:8080");
  await expect(alert).toContainText("Safari forbids that, and Chrome needs you to allow “local network access”");
});

/** Runs in the page: reports every message, every change to the DOM and every write to storage. */
function recordEverything() {
  const tap = (owner, method, kind) => {
    const original = owner.prototype[method];
    const heard = new WeakSet();
    owner.prototype[method] = function (...args) {
      if (this instanceof EventTarget && !heard.has(this)) {
        heard.add(this);
        this.addEventListener("message", ({ data }) => window.record(kind, data));
      }
      window.record(kind, args.join(" "));
      return original.apply(this, args);
    };
  };
  tap(Worker, "postMessage", "worker");
  tap(WebSocket, "send", "socket");
  tap(Storage, "setItem", "storage");
  const snapshot = () => window.record("dom", document.body.outerHTML + document.body.textContent);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => document.body && snapshot()).observe(document, everything);
}

for (const transport of ["worker", "socket"]) {
  test(`nothing names the answer before the end, by ${transport}`, async ({ page, serve }) => {
    const recorded = [];
    await page.exposeFunction("record", (kind, text) => recorded.push({ kind, text }));
    await page.addInitScript(recordEverything);
    await open(page, `${transport === "socket" ? (await serve()).url : ""}#/wordle/unlimited`);
    // No word of this list is part of the page's own wording, so any sighting is a leak.
    const list = ["FJELD", "MYRRH", "QUOLL", "ZEBUS"];
    await configure(page, { list: list.join("\n") });
    await play(page, "TARSE");
    await page.reload();
    await expect(rows(page)).toHaveCount(1);
    await play(page, "CYNIC");
    const before = [...recorded];

    await giveUp(page);
    const [, answer] = (await result(page).textContent()).match(/The word was (\w{5})/);
    // The list and its reading are the same whichever word is the answer.
    const ofTheList = [JSON.stringify(list), list.join(", "), `“${list[0]}” is a heading`];
    const besidesList = (text) => ofTheList.reduce((rest, part) => rest.replaceAll(part, ""), text);
    const naming = (entries) => entries.filter(({ text }) => besidesList(text).toUpperCase().includes(answer));
    const kinds = (entries) => [...new Set(entries.map(({ kind }) => kind))].sort();
    const all = ["dom", "storage", transport].sort();
    expect(naming(before)).toEqual([]);
    // A worker reads the list, whoever referees.
    expect(kinds(before)).toEqual([...new Set([...all, "worker"])]);
    // The recorder does see the answer, in all three places, once the game is over.
    await expect.poll(() => kinds(naming(recorded))).toEqual(all);
  });
}
