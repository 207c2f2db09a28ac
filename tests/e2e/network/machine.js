// One machine of the lab: network, mount and process namespaces, which start with no link to anything.
// They have no names, so labs cannot collide. They last as long as a pipe from this process does, so
// the kernel removes them, with their processes and files, even if this process is killed.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

export const UNSHARE = ["--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"];

/** Private to each machine. Covering /run also hides the real machine's resolvers and buses. */
export const SCRATCH = "/run";

const BOOT = `
  mount -t tmpfs -o mode=755 scratch ${SCRATCH}
  printf '%s\\n' '127.0.0.1 localhost' "$@" >${SCRATCH}/hosts
  printf '%s: files\\n' passwd group hosts >${SCRATCH}/nsswitch.conf
  for file in hosts nsswitch.conf; do mount --bind ${SCRATCH}/$file /etc/$file; done
  ip link set lo up
  echo ready
  read -r _`;

export class Machine {
  #holder;
  #ended;

  /** @param {string[]} [hosts] lines of its /etc/hosts, which is all that it can look up */
  static async start(hosts = []) {
    const machine = new Machine();
    const holder = spawn("unshare", [...UNSHARE, "bash", "-ec", BOOT, "boot", ...hosts], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    machine.#holder = holder;
    machine.#ended = once(holder, "exit");
    const ready = once(holder.stdout, "data").then(() => true);
    if (await Promise.race([ready, machine.#ended.then(() => false)])) return machine;
    throw new Error("A machine of the lab did not start.");
  }

  /**
   * Starts a program here. It ends with the machine at the latest.
   * @param {string[]} command
   * @param {import("node:child_process").SpawnOptions} [options]
   */
  spawn(command, options) {
    const spaces = [this.#space("net"), this.#space("mount", "mnt"), this.#space("pid", "pid_for_children")];
    return spawn("nsenter", [...spaces, ...command], options);
  }

  /**
   * Runs shell commands on this machine's network.
   * @param {string} script
   * @returns {Promise<string>} their output
   */
  async run(script) {
    return (await promisify(execFile)("nsenter", [this.#space("net"), "sh", "-ec", script])).stdout;
  }

  /**
   * Lays a cable from a new port of this machine's `switch` to the `uplink` of `other`.
   * @param {Machine} other
   * @param {string} address that `other` takes, in a /24
   * @param {string} gateway its default route
   */
  async attach(other, address, gateway) {
    const pid = other.#holder.pid;
    await this.run(`
      ip link add name port${pid} type veth peer name uplink netns ${pid}
      ip link set port${pid} master switch up`);
    await other.run(`
      ip address add ${address}/24 dev uplink
      ip link set uplink up
      ip route add default via ${gateway}`);
  }

  /** @param {string} address that this machine takes on its new `switch`, in a /24 */
  async addSwitch(address) {
    await this.run(`
      ip link add name switch type bridge mcast_snooping 0
      ip address add ${address}/24 dev switch
      ip link set dev switch up`);
  }

  async stop() {
    this.#holder.stdin.destroy();
    await this.#ended;
  }

  #space(option, file = option) {
    return `--${option}=/proc/${this.#holder.pid}/ns/${file}`;
  }
}
