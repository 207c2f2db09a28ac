// Two hosts, their routers and an internet, none of which can reach anything else.
import { Host } from "./host.js";
import { becomeInternet, SERVER, serverPackets } from "./internet.js";
import { Machine } from "./machine.js";
import { becomeRouter } from "./router.js";

/** How many hosts each home has, and what its router is like. */
const NETWORKS = {
  /** The hosts find each other by mDNS. */
  lan: { homes: [2], symmetric: false },
  /** They need STUN. */
  nats: { homes: [1, 1], symmetric: false },
  /** They need TURN. */
  symmetric: { homes: [1, 1], symmetric: true },
};

/**
 * @typedef {object} Options
 * @property {string} [dir] the site that each host serves to itself; by default the built one
 * @property {string[]} [serverNames] host names that lead to the lab's STUN and TURN server
 */

/**
 * @typedef {object} Lab
 * @property {Host[]} hosts two
 * @property {() => Promise<number>} serverPackets how many the STUN and TURN server has been sent
 * @property {() => Promise<unknown>} stop ends every machine, and all that runs on it
 */

/**
 * @param {keyof typeof NETWORKS} network
 * @param {Options} [options]
 * @returns {Promise<Lab>}
 */
export async function startLab(network, { dir, serverNames = [] } = {}) {
  const { homes, symmetric } = NETWORKS[network];
  const machines = [];
  const stop = () => Promise.all(machines.map((machine) => machine.stop()));
  // Chromium looks a STUN server up with a final dot.
  const names = serverNames.map((name) => `${SERVER} ${name} ${name}.`);
  const boot = async () => {
    machines.push(await Machine.start(names));
    return machines.at(-1);
  };
  try {
    const internet = await boot();
    await becomeInternet(internet);
    const hosts = [];
    for (const [home, size] of homes.entries()) {
      const inside = (number) => `192.168.${home + 1}.${number}`;
      const router = await boot();
      await becomeRouter(router, inside(1), symmetric);
      await internet.attach(router, `203.0.113.${home + 10}`, SERVER);
      for (let index = 0; index < size; index++) {
        const machine = await boot();
        await router.attach(machine, inside(index + 10), inside(1));
        hosts.push(new Host(machine, dir));
      }
    }
    return { hosts, serverPackets: () => serverPackets(internet), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
