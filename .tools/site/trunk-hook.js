// Trunk builds index.html and the one binary that it links, the home page's. This builds the others
// beforehand, and afterwards makes a site of it all.
import { readFileSync } from "node:fs";
import path from "node:path";
import { assemble, write } from "./assemble.js";
import { bind, compile, filesOf } from "./binaries.js";
import { BINARIES } from "./project.js";

const HOME = "home_page";
const { TRUNK_PROFILE, TRUNK_STAGING_DIR: staged = "" } = process.env;
const mode = TRUNK_PROFILE === "release" ? "release" : "quick";
const others = BINARIES.filter((binary) => binary !== HOME);

if (process.argv[2] === "before") {
  // Cargo or Trunk has said what is wrong.
  await compile(BINARIES, mode)
    .then(() => bind(others, mode))
    .catch((error) => {
      console.error(String(error));
      process.exitCode = 1;
    });
} else {
  const page = readFileSync(path.join(staged, "index.html"), "utf8");
  const home = filesOf(HOME, mode).map((file) => path.join(staged, path.basename(file)));
  const binaries = [...home, ...others.flatMap((binary) => filesOf(binary, mode))];
  write(assemble({ page, binaries, reloads: page.includes(".well-known/trunk") }), staged);
}
