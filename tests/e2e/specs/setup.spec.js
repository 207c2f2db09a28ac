// What `./dev` does on a machine that lacks its tools. A host on loopback stands in for their makers.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test as base } from "@playwright/test";
import { projectFile } from "../support/paths.js";

/** Writes a shell script, and any folders that it needs. */
function program(file, script) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

const test = base.extend({
  /** A machine whose `cargo` can only name a version, and note what it is asked to install. */
  // eslint-disable-next-line no-empty-pattern
  machine: async ({}, use, info) => {
    const archives = new Map();
    const host = createServer((request, response) => {
      const archive = [...archives].find(([project]) => request.url.includes(`/${project}/releases/`))?.[1];
      response.writeHead(archive ? 200 : 404).end(archive);
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    const env = {
      PATH: `${info.outputPath("bin")}:/usr/bin:/bin`,
      VERANDA_CACHE: info.outputPath("cache"),
      VERANDA_RELEASES: `http://127.0.0.1:${host.address().port}`,
    };
    const install = (name, script) => program(info.outputPath("bin", name), script);
    install("cargo", '[ "$1" = pkgid ] && echo wasm-bindgen@0.2.1 || { echo "cargo $*"; exit 1; }');
    for (const tool of ["trunk", "wasm-bindgen", "wasm-opt", "micromamba", "npm"]) install(tool, "exit 1");
    await use({
      install,
      publish(project, file, script) {
        program(info.outputPath(project, file), script);
        archives.set(project, execFileSync("tar", ["-cz", "-C", info.outputPath(project), file]));
      },
      /** Gives what the commands print, whether or not they succeed. */
      async run(commands) {
        const script = `set -euo pipefail; source .tools/toolchain.sh; ${commands}`;
        const ended = promisify(execFile)("bash", ["--norc", "-c", script], { cwd: projectFile(""), env });
        const { stdout, stderr } = await ended.catch((failure) => failure);
        return stdout + stderr;
      },
    });
    host.close();
  },
});

test("a wasm-opt that is too old is passed over, and a recent one is used", async ({ machine }) => {
  machine.publish("binaryen", "binaryen/bin/wasm-opt", "echo wasm-opt version 123");
  machine.install("wasm-opt", "echo wasm-opt version 125");
  expect(await machine.run("need_wasm_opt; wasm-opt")).toBe("wasm-opt version 125\n");
  machine.install("wasm-opt", "echo wasm-opt version 108");
  expect(await machine.run("need_wasm_opt; wasm-opt")).toContain("wasm-opt version 123");
});

test("its makers' build of a tool is downloaded once, and nothing is compiled", async ({ machine }) => {
  machine.publish("trunk", "trunk", "echo released trunk");
  machine.publish("wasm-bindgen", "folder/wasm-bindgen", "echo released wasm-bindgen");
  const setUp = "need_trunk; need_wasm_bindgen; trunk; wasm-bindgen";
  expect(await machine.run(setUp)).toMatch(/^released trunk\nreleased wasm-bindgen\n(-- Downloading .*\n){2}$/);
  expect(await machine.run(setUp)).toBe("released trunk\nreleased wasm-bindgen\n");
});

test("a download that does not run is compiled instead, with and then without its lock file", async ({ machine }) => {
  machine.publish("trunk", "trunk", "exit 127");
  const printed = await machine.run("need_trunk");
  expect(printed).toMatch(/cargo install .* trunk@[\d.]+ --locked\ncargo install .* trunk@[\d.]+\n/);
  expect(printed).toContain("could not be installed");
});

// eslint-disable-next-line no-empty-pattern
test("a checkout with autocrlf keeps the line ends of scripts and word lists", ({}, info) => {
  const files = ["dev", ".tools/toolchain.sh", "public/words/answers-5.txt"];
  const checkOut = ["-c", "core.autocrlf=true", "checkout-index", `--prefix=${info.outputPath()}/`];
  execFileSync("git", [...checkOut, ...files], { cwd: projectFile("") });
  expect(files.filter((file) => readFileSync(info.outputPath(file), "utf8").includes("\r"))).toEqual([]);
});
