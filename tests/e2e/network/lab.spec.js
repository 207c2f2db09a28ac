// The lab is what it says it is: otherwise the product's tests on it would prove nothing.
import { mkdir, writeFile } from "node:fs/promises";
import { expect, test, TURN } from "./test.js";

const NAME = "stun.veranda.test";

/** Runs in the page: its description, in answer to `offer` if there is one. */
async function describe(iceServers, offer) {
  const link = (window.link = new RTCPeerConnection({ iceServers }));
  window.channel = link.createDataChannel("test", { negotiated: true, id: 0 });
  if (offer) await link.setRemoteDescription(offer);
  await link.setLocalDescription();
  while (link.iceGatheringState !== "complete") await new Promise((resolve) => setTimeout(resolve, 50));
  return link.localDescription.toJSON();
}

/** Hands over an offer and its answer at once. Returns whether the link opens. */
async function connects([first, second], servers) {
  const offer = await first.tab.evaluate(describe, servers);
  expect(offer.sdp).toMatch(/\.local \d+ typ host/);
  const answer = await second.tab.evaluate(describe, servers, offer);
  await first.tab.evaluate((answer) => window.link.setRemoteDescription(answer), answer);
  const state = () =>
    first.tab.evaluate(() => (window.link.connectionState === "failed" ? "failed" : window.channel.readyState));
  await expect.poll(state, { timeout: 60_000 }).not.toBe("connecting");
  return (await state()) === "open";
}

async function meetOnBlankPages(meet, network) {
  const dir = test.info().outputPath("site");
  await mkdir(dir, { recursive: true });
  await writeFile(`${dir}/index.html`, '<!doctype html><link rel="icon" href="data:,">Settings');
  const meeting = await meet(network, ["chromium", "firefox"], { dir, serverNames: [NAME] });
  for (const visitor of meeting.visitors) await visitor.open("");
  return meeting;
}

test("one LAN needs no server, and a frozen page runs nothing", async ({ meet }) => {
  const { visitors, lab } = await meetOnBlankPages(meet, "lan");
  expect(await connects(visitors, [])).toBe(true);
  expect(await lab.serverPackets()).toBe(0);

  for (const { tab } of visitors) {
    await tab.hide();
    await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true);
    await tab.freeze();
    const answered = tab.evaluate(() => Date.now());
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const woken = Date.now();
    await tab.wake();
    expect(await answered).toBeGreaterThanOrEqual(woken);
    await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(false);
  }
});

test("STUN crosses two NATs, under the name that it is given", async ({ meet }) => {
  const { visitors, lab } = await meetOnBlankPages(meet, "nats");
  expect(await connects(visitors, [{ urls: `stun:${NAME}` }])).toBe(true);
  expect(await lab.serverPackets()).toBeGreaterThan(0);
});

test("only TURN crosses symmetric NATs", async ({ meet }) => {
  const { visitors } = await meetOnBlankPages(meet, "symmetric");
  expect(await connects(visitors, [{ urls: `stun:${NAME}` }])).toBe(false);
  expect(await connects(visitors, [TURN])).toBe(true);
  // Firefox reports the first attempt as an error of the page.
  await visitors[1].tab.takeFaults();
});
