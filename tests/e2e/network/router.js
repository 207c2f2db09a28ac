// A home router: it masquerades, drops what nobody inside asked for, and does not hairpin.
// It forgets a UDP flow as Linux does: after 30 s, or 120 s for one that has gone both ways a while.

// Without the input rule, an early packet from the other side would take the port that it aims at.
const rules = (symmetric) => `table ip lab {
  chain leave {
    type nat hook postrouting priority 100;
    oifname uplink masquerade ${symmetric ? "fully-random" : ""};
  }
  chain input { type filter hook input priority 0; iifname uplink drop; }
  chain forward { type filter hook forward priority 0; iifname uplink ct state != { established, related } drop; }
}`;

/**
 * @param {import("./machine.js").Machine} machine
 * @param {string} address its own, inside the home
 * @param {boolean} symmetric whether each flow gets a random port, instead of keeping its own
 */
export async function becomeRouter(machine, address, symmetric) {
  await machine.addSwitch(address);
  await machine.run(`echo 1 >/proc/sys/net/ipv4/ip_forward; nft '${rules(symmetric)}'`);
}
