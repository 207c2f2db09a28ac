// What the benchmarks of the coach and of the best opener share.
// VERANDA_WORDLE_PEER names the alex1770/wordle program that their proofs are compared with.
import { execFileSync } from "node:child_process";
import { referenceData } from "./paths.js";

/** Of ours and of each baseline alike. */
export const RUNS = 5;

/** The files of the public lists, or nulls when they are not at hand. */
export const ANSWERS = referenceData("wordle/answers-2315.txt");
export const GUESSES = referenceData("wordle/guesses-12972.txt");

/**
 * Runs a whole process, set-up included. Gives the median run's time and what it printed.
 * @param {string} program
 * @param {string[]} args
 */
export function timeProcess(program, args, runs = RUNS) {
  const once = () => {
    const start = performance.now();
    const printed = execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
    return { ms: performance.now() - start, printed };
  };
  return Array.from({ length: runs }, once).sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)];
}

/**
 * The peer's time to prove SALET, or null when there is no peer.
 * @param {boolean} hard
 */
export function peerMs(hard) {
  const program = process.env.VERANDA_WORDLE_PEER;
  if (!program) return null;
  return timeProcess(program, [...(hard ? ["-H"] : []), "-a", GUESSES, "-h", ANSWERS, "-w", "salet"]).ms;
}

/** @type {(name: string, ours: string, baseline: string, ratio: string, target?: string) => void} */
export const row = (name, ours, baseline, ratio, target = "") => {
  const cells = [ours, baseline, ratio].map((cell) => cell.padStart(11));
  console.log(`${name.padEnd(44)}${cells.join("")}  ${target}`);
};

/** @param {number | null} time */
export const ms = (time) => (time === null ? "none" : `${time.toFixed(0)} ms`);

/** @param {number} ratio */
export const times = (ratio) => `${ratio.toFixed(2)}×`;

/** @type {(target: string, holds: boolean) => string} */
export const verdict = (target, holds) => `${target}: ${holds ? "met" : "MISSED"}`;
