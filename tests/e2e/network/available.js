// Whether the lab can be built here.
import { spawnSync } from "node:child_process";
import { BROWSERS } from "./browsers.js";
import { UNSHARE } from "./machine.js";

const PROBE = `
  hash nsenter ss turnserver
  ip link add name switch type bridge
  ip link add name near type veth peer name far
  nft 'table ip lab { chain leave { type nat hook postrouting priority 100; masquerade; }; }'`;

/** @returns {string | undefined} what the lab lacks, if anything */
export function whyNoLab() {
  const probe = spawnSync("unshare", [...UNSHARE, "bash", "-ec", PROBE]);
  if (probe.status !== 0) return "the network lab needs Linux's namespaces, root, iproute2, nftables and coturn";
}

/**
 * @param {import("./browsers.js").Name} name
 * @returns {string | undefined} why that browser cannot start, if so
 */
export function whyNoBrowser(name) {
  const { variable } = BROWSERS[name];
  if (!process.env[variable]) return `${variable} is not set`;
}
