# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. What it installs goes to a cache outside the checkout.

CACHE=${VERANDA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/veranda}
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
FUZZ_VERSION=0.13.2
NODE_VERSION=22.20.0
export NODE_BIN=$PWD/tests/e2e/node_modules/.bin
TARGET=${CARGO_TARGET_DIR:-target}
[[ $TARGET == /* ]] || TARGET=$PWD/$TARGET
export VERANDA_BIN=$TARGET/release/veranda
export VERANDA_NEXT_DIST=$TARGET/next-dist
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk takes NO_COLOR for a flag of its own, and stops at any value but `true` or `false`.
if [ -n "${NO_COLOR-}" ]; then export NO_COLOR=true; fi

step() { printf '\n== %s\n' "$*" >&2; }
fail() { echo "dev: $*" >&2 && exit 1; }
have() { command -v "$1" >/dev/null; }
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# from_conda NAME PACKAGE...: puts an environment of conda-forge packages first on PATH.
from_conda() {
  local prefix=$CACHE/$1 conda
  shift
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    step "Installing from conda-forge: $*"
    rm -rf "$prefix" && mkdir -p "$CACHE"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 ||
      return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo PROGRAM VERSION CRATE [FLAG...]: puts that version of a Rust program first on PATH.
from_cargo() {
  local program=$1 version=$2 root=$CACHE/$1-$2
  shift 2
  if [ ! -x "$root/bin/$program" ]; then
    step "Building $program $version (once; it takes a few minutes)"
    cargo install --root "$root" --version "$version" --bin "$program" "$@"
  fi
  PATH=$root/bin:$PATH
}

# Only as root, as in a container: this script never asks for a password.
from_apt() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  step "Installing $*"
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; } >/dev/null
}

# Puts the makers' build of Node.js first on PATH.
download_node() {
  local name
  name=node-v$NODE_VERSION-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  if [ ! -e "$CACHE/$name/.complete" ]; then
    step "Downloading Node.js $NODE_VERSION"
    mkdir -p "$CACHE"
    curl -fsSL "${NODE_MIRROR:-https://nodejs.org/dist}/v$NODE_VERSION/$name.tar.gz" |
      tar -xzf - -C "$CACHE" && touch "$CACHE/$name/.complete" || return 1
  fi
  PATH=$CACHE/$name/bin:$PATH
}

rust_is_recent() {
  have cargo && have rustc &&
    at_least "$(rustc --version | cut -d' ' -f2)" "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
}

rust_is_complete() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

# conda-forge comes before rustup, because it also has Trunk and wasm-opt ready built.
need_rust() {
  local name=rust-$CONDA_RUST
  have cc || from_apt gcc libc6-dev ||
    fail "Rust needs a C compiler. Install build-essential, or run \`xcode-select --install\`, and try again."
  if [ ! -e "$CACHE/$name/.complete" ] && rust_is_recent && rust_is_complete; then return; fi
  from_conda "$name" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" trunk binaryen && return
  if rust_is_recent && have rustup; then
    step "Adding the WebAssembly target with rustup"
    rustup target add "$WASM" && rustup component add clippy rustfmt && rust_is_complete && return
  fi
  fail "Veranda needs a recent Rust with the $WASM target. Install rustup (or run \`rustup update\`), or install micromamba, and try again."
}

need_site_tools() {
  need_rust
  # With neither conda nor wasm-opt, Trunk downloads its own.
  { have trunk && have wasm-opt; } || from_conda site-tools trunk binaryen ||
    have trunk || from_cargo trunk "$TRUNK_VERSION" trunk --locked
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_cargo wasm-bindgen "$bindgen" wasm-bindgen-cli
}

need_fuzz_tools() {
  need_rust
  have c++ || from_apt g++ || fail "libFuzzer needs a C++ compiler. Install one, and try again."
  from_cargo cargo-fuzz "$FUZZ_VERSION" cargo-fuzz --locked
}

need_node_packages() {
  { have npm && at_least "$(node --version | tr -d v)" 20.19; } || from_conda node "nodejs>=22" ||
    download_node ||
    fail "The tests need Node.js 20.19 or later. Install it, or install micromamba, and try again."
  if [ ! tests/e2e/node_modules/.package-lock.json -nt tests/e2e/package-lock.json ]; then
    step "Installing the test packages"
    npm ci --prefix tests/e2e --no-audit --no-fund
  fi
}

# Sets CHROMIUM, or leaves it empty for Playwright's own download.
need_chromium() {
  find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  CHROMIUM=${CHROMIUM:-$(find_chromium || { from_apt chromium && find_chromium; } || true)}
  export CHROMIUM
  [ -n "$CHROMIUM" ] || "$NODE_BIN/playwright" install chromium
}

# Sets FIREFOX, or leaves it empty, which skips the tests in that browser.
want_firefox() {
  find_firefox() {
    # A snap cannot read the tests' profile or files.
    command -v firefox-esr || { [ ! -e /snap/bin/firefox ] && command -v firefox; } ||
      command -v /Applications/Firefox.app/Contents/MacOS/firefox
  }
  FIREFOX=${FIREFOX-$(find_firefox || { from_apt firefox-esr && find_firefox; } || true)}
  export FIREFOX
  [ -n "$FIREFOX" ] || echo "skipped: the tests in Firefox need it on PATH or in FIREFOX, and not as a snap" >&2
}

# Sets WEBKIT_DRIVER in the same way.
want_webkit() {
  find_driver() { have Xvfb && command -v WebKitWebDriver; }
  WEBKIT_DRIVER=${WEBKIT_DRIVER-$(find_driver || { from_apt webkit2gtk-driver xvfb && find_driver; } || true)}
  export WEBKIT_DRIVER
  [ -n "$WEBKIT_DRIVER" ] || echo "skipped: the tests in WebKit need Debian's webkit2gtk-driver and xvfb" >&2
}

have_linter() {
  have "$1" || from_conda "$1" "$1" || { echo "skipped: $1 is not installed" >&2 && return 1; }
}

have_scowl() {
  [ -d /usr/share/dict/scowl ] || from_apt scowl ||
    { echo "skipped: the word-list check needs Debian's scowl package" >&2 && return 1; }
}
