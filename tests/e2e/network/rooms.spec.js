// Browser to browser, at the speed of people. Each case waits long enough that a browser left to
// itself would have given up. `EVERY_PAIRING=1` tries every pairing on every network, with a reply
// that takes two minutes.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, TURN } from "./test.js";

const FRIENDS = "#/wordle/friends";
const BROWSERS = ["chromium", "firefox"];
const PAIRINGS = BROWSERS.flatMap((inviter) => BROWSERS.map((guest) => [inviter, guest]));

/** In the lab this name leads to the lab's own server. */
const PUBLIC_STUN = "stun.cloudflare.com";

async function useOwnRelay(visitor) {
  await visitor.press("Use a server of your own");
  await visitor.press("Use a STUN or TURN server");
  await visitor.fill("STUN or TURN address", TURN.urls);
  await visitor.fill("TURN user", TURN.username);
  await visitor.fill("TURN password", TURN.credential);
}

/** What each end presses, on each network. */
const WAYS = {
  lan: {
    invite: (ann) => ann.press("On the same Wi-Fi"),
    join: (bob) => bob.press("Join"),
  },
  nats: {
    async invite(ann, lab) {
      await ann.press("Far apart");
      await ann.sees(PUBLIC_STUN);
      expect(await lab.serverPackets()).toBe(0);
      await ann.press("Use Cloudflare and invite");
    },
    async join(bob) {
      await bob.sees(PUBLIC_STUN);
      await bob.press("Use Cloudflare and join");
    },
  },
  symmetric: {
    async invite(ann) {
      await ann.press("Far apart");
      await useOwnRelay(ann);
      await ann.press("Invite without Cloudflare");
    },
    async join(bob) {
      await useOwnRelay(bob);
      await bob.press("Join without it");
    },
  },
};

/** The browsers, the seconds that the reply takes, and whether the guest is asleep when it is used. */
const CASES = process.env.EVERY_PAIRING
  ? Object.keys(WAYS).flatMap((network) => [
      ...PAIRINGS.map((browsers) => [network, browsers, 120, false]),
      ...(network === "symmetric" ? [] : PAIRINGS.map((browsers) => [network, browsers, 5, true])),
    ])
  : [
      ["lan", ["firefox", "firefox"], 8, false],
      ["nats", ["firefox", "chromium"], 18, true],
      ["symmetric", ["chromium", "firefox"], 0, false],
    ];

async function offered(visitor) {
  const read = () => visitor.tab.evaluate(() => document.querySelector(".rooms-token")?.textContent);
  await expect.poll(read).toBeTruthy();
  return read();
}

for (const [network, browsers, seconds, isAsleep] of CASES) {
  const when = `after ${seconds} s${isAsleep ? ", while the guest is asleep" : ""}`;
  test(`${network}: ${browsers.join(" invites ")}, and uses the reply ${when}`, async ({ meet }) => {
    test.setTimeout(180_000 + seconds * 1000);
    const { visitors, lab } = await meet(network, browsers, { serverNames: [PUBLIC_STUN] });
    const [ann, bob] = visitors;
    await ann.open(FRIENDS);
    await ann.fill("Your name", "Ann");
    await WAYS[network].invite(ann, lab);
    await bob.open(`${FRIENDS}?invite=${await offered(ann)}`);
    await bob.fill("Your name", "Bob");
    await WAYS[network].join(bob);
    const reply = await offered(bob);

    await bob.tab.hide();
    await sleep(seconds * 1000);
    if (isAsleep) await bob.tab.freeze();
    await ann.fill("Their reply", `${reply}\n`);
    if (isAsleep) await ann.sees("Ask your friend to go back");
    await bob.tab.wake();

    await bob.sees("Waiting for Ann to start.");
    await ann.press("Start the game");
    await bob.sees("Find the word, Bob");
    await bob.type("tarse\n");
    await ann.sees("On guess 2");
    if (network === "lan") expect(await lab.serverPackets()).toBe(0);
  });
}
