// The coach in Chromium. Every timing is of a new worker, so it includes set-up and warm-up.
// VERANDA_WORDLE_PEER names the alex1770/wordle program that the proofs are compared with.
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { askCoach, referenceLists, total } from "../support/coach.js";
import { ms, peerMs, row, RUNS, times, verdict } from "../support/proof-times.js";
import { serveSite } from "../support/static-server.js";

function marks(guess, answer) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  const mark = (letter, place) => {
    if (letter === answer[place]) return "O";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "?" : "_";
  };
  return [...guess].map(mark).join("");
}

async function measure(page, lists) {
  const median = async (fields, runs = RUNS) => {
    const results = [];
    while (results.length < runs) results.push(await askCoach(page, { ...lists, ...fields }));
    return results.sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)];
  };
  row("Chromium", "Ours", "Baseline", "Ratio", "Target");

  const rank = await median({ task: { rank: { vectors: true } } });
  const plain = await median({ task: { rank: { vectors: false } } });
  assert.deepEqual(rank.finding, plain.finding);
  const speedUp = plain.ms / rank.ms;
  const fastEnough = verdict("at least 6× as fast as without vectors", speedUp >= 6);
  row("Rank all 12,972 openers", ms(rank.ms), ms(plain.ms), times(speedUp), fastEnough);

  for (const [strictness, published] of [["normal", 7920], ["hard", 8122]]) {
    const proof = await median({ task: { prove: "salet" }, rules: { strictness } });
    assert.equal(total(proof.finding), published);
    const peer = peerMs(strictness === "hard");
    const [ratio, target] = peer
      ? [times(proof.ms / peer), verdict("within 2× the peer's native time", proof.ms <= 2 * peer)]
      : ["", "no baseline: VERANDA_WORDLE_PEER is not set"];
    row(`Prove SALET, ${strictness} = ${published}`, ms(proof.ms), ms(peer), ratio, target);
    const memory = `${proof.megabytes.toFixed(1)} MB`;
    row("  its wasm memory", memory, "", "", verdict("under 128 MB", proof.megabytes < 128));
    row("  the page's longest wait for a 4 ms timer", ms(proof.blockedMs), "", "");
  }

  const replies = new Set(lists.words.answers.map((answer) => marks("salet", answer)));
  const second = (reply) => ({ task: { advise: 1 }, rows: [{ guess: "salet", marks: reply }] });
  const trials = [];
  for (const reply of replies) trials.push({ reply, ...(await median(second(reply), 1)) });
  // One run each finds the contenders; a median then keeps a hiccup from naming the slowest.
  const contenders = [];
  for (const { reply } of trials.sort((a, b) => b.ms - a.ms).slice(0, 5)) {
    contenders.push({ reply, ...(await median(second(reply))) });
  }
  assert.ok(trials.every(({ finding }) => finding.advice.proof === "best"));
  const [slowest] = contenders.sort((a, b) => b.ms - a.ms);
  const { count } = slowest.finding.advice.remaining;
  const ratio = slowest.ms / rank.ms;
  const name = `Best second guess after ${slowest.reply} (${count} words)`;
  row(name, ms(slowest.ms), ms(rank.ms), times(ratio), verdict("within 5× the ranking", ratio <= 5));
}

const lists = referenceLists();
if (lists) {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(site.url);
    await page.getByRole("link", { name: "Five Letters" }).waitFor();
    await measure(page, lists);
  } finally {
    await browser.close();
    await site.stop();
  }
} else {
  console.log("skipped: no reference data for wordle (set VERANDA_DATA)");
}
