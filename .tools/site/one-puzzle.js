// A quick build of the home page and one puzzle.
//
//   node one-puzzle.js PUZZLE --out FOLDER   writes it once
//   node one-puzzle.js PUZZLE [--port N]     serves it, and builds it again at each edit
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { assemble, write } from "./assemble.js";
import { bind, compile, filesOf } from "./binaries.js";
import { serve } from "./live-server.js";
import { BINARIES, puzzleOf, source } from "./project.js";

/** An editor may save in several steps. */
const SETTLE_MS = 50;

const { values, positionals } = parseArgs({
  options: { out: { type: "string" }, port: { type: "string", default: "8080" } },
  allowPositionals: true,
});
const [puzzle] = positionals;
const wanted = BINARIES.filter((binary) => [puzzle, undefined].includes(puzzleOf(binary)));

async function buildBinaries() {
  await compile(wanted, "quick");
  await bind(wanted, "quick");
}

/** @param {boolean} reloads */
function site(reloads) {
  const binaries = wanted.flatMap((binary) => filesOf(binary, "quick"));
  return assemble({ page: readFileSync(source("index.html"), "utf8"), binaries, reloads });
}

async function follow() {
  const { url, show } = await serve(Number(values.port));
  let [needsCargo, isQueued, building] = [true, false, Promise.resolve()];

  async function rebuild() {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const [withCargo, started] = [needsCargo, performance.now()];
    [needsCargo, isQueued] = [false, false];
    try {
      if (withCargo) await buildBinaries();
      show(site(true));
      console.log(`Built in ${((performance.now() - started) / 1000).toFixed(1)} s: ${url}#/${puzzle}`);
    } catch (error) {
      // Cargo and esbuild have said what is wrong.
      console.error(`Not built, so the page stays as it was: ${String(error).split("\n")[0]}`);
      needsCargo ||= withCargo;
    }
  }

  function queue() {
    if (!isQueued) building = building.then(rebuild);
    isQueued = true;
  }

  const watched = ["src", "styles", "public", "index.html", "Cargo.toml"];
  watch(watched, { cwd: source(), ignoreInitial: true }).on("all", (_, file) => {
    needsCargo ||= file.startsWith("src") || file === "Cargo.toml";
    queue();
  });
  queue();
}

if (values.out) {
  await buildBinaries();
  write(site(false), values.out);
} else {
  await follow();
}
