// The lab's internet: a switch between the routers, with coturn on it as STUN and TURN server.
import { setTimeout as sleep } from "node:timers/promises";
import { SCRATCH } from "./machine.js";

/** From a range that is kept for documentation. */
export const SERVER = "203.0.113.1";
const PORT = 3478;

/** The server, as `RTCIceServer`s. */
export const STUN = { urls: `stun:${SERVER}:${PORT}` };
export const TURN = { urls: `turn:${SERVER}:${PORT}`, username: "lab", credential: "lab-password" };

const COTURN = `turnserver -n --no-cli --no-tls --no-dtls --relay-threads=1 --realm=lab
  --listening-ip=${SERVER} --listening-port=${PORT} --relay-ip=${SERVER}
  --lt-cred-mech --user=${TURN.username}:${TURN.credential}
  --userdb=${SCRATCH}/turndb --pidfile=${SCRATCH}/turn.pid --log-file=stdout`.split(/\s+/);

const COUNTER = `table ip lab {
  counter server {}
  chain input { type filter hook input priority 0; th dport ${PORT} counter name server; }
}`;

/** @param {import("./machine.js").Machine} machine */
export async function becomeInternet(machine) {
  await machine.addSwitch(SERVER);
  await machine.run(`nft '${COUNTER}'`);
  const coturn = machine.spawn(COTURN, { stdio: "ignore" });
  while (!(await machine.run(`ss -Hlun sport = ${PORT}`))) {
    if (coturn.exitCode !== null || coturn.signalCode) throw new Error("coturn did not start.");
    await sleep(50);
  }
}

/**
 * How many packets have been sent to the server's port.
 * @param {import("./machine.js").Machine} machine
 */
export async function serverPackets(machine) {
  return Number((await machine.run("nft list counter ip lab server")).match(/packets (\d+)/)[1]);
}
