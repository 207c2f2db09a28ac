#!/usr/bin/env bash
# Usage: build-next-site.sh TARGET OUTPUT, after a release build of the site into Cargo's TARGET.
#
# Builds the later release that the tests of updates deploy. It is a copy of the project in which
# the trick judge's page and the referee set the global `nextRelease`, and QQQQQ is a word.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
target=$1 output=$2

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -Rp Cargo.toml Cargo.lock Trunk.toml index.html .tools benches public src styles "$copy"
# With these, only the two changed binaries are compiled. They are copied and not shared, or Cargo
# would take those two for fresh in the next real build.
for profile in {,wasm32-unknown-unknown/}{release,small}; do
  mkdir -p "$copy/target/$profile"
  cp -Rp "$target/$profile"/{.fingerprint,build,deps} "$copy/target/$profile"
done
mkdir -p "$copy/target/site/release"
cp -Rp "$target/site/release/binaries" "$copy/target/site/release"

cd "$copy"
edit() {
  sed "$1" "$2" >"$2.new"
  if cmp -s "$2" "$2.new"; then echo "$0: nothing in $2 matches $1" >&2 && exit 1; fi
  mv "$2.new" "$2"
}
mark='let _ = js_sys::Reflect::set(\&js_sys::global(), \&"nextRelease".into(), \&true.into());'
for main in src/ui/tricks/main.rs src/bin/wordle_referee.rs; do edit "s/^fn main() {/& $mark/" "$main"; done
echo qqqqq | LC_ALL=C sort -o public/words/guesses-5.txt - public/words/guesses-5.txt

CARGO_TARGET_DIR=$copy/target trunk build --release --locked --dist "$output"
