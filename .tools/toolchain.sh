# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. What it installs goes to a cache outside the checkout.

CACHE=${VERANDA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/veranda}
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=123
# Debian 12's, 108, cannot read what Rust writes.
OLDEST_BINARYEN=121
FUZZ_VERSION=0.13.2
NODE_VERSION=22.20.0
WORDFREQ_VERSION=3.1.1
RELEASES=${VERANDA_RELEASES:-https://github.com}
export NODE_BIN=$PWD/tests/e2e/node_modules/.bin
TARGET=${CARGO_TARGET_DIR:-target}
[[ $TARGET == /* ]] || TARGET=$PWD/$TARGET
export VERANDA_BIN=$TARGET/release/veranda
export VERANDA_NEXT_DIST=$TARGET/next-dist
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk takes NO_COLOR for a flag of its own, and stops at any value but `true` or `false`.
if [ -n "${NO_COLOR-}" ]; then export NO_COLOR=true; fi

note() { echo "-- $*" >&2; }
fail() { echo "dev: $*" >&2 && exit 1; }
have() { command -v "$1" >/dev/null; }
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# from_conda NAME PACKAGE...: puts an environment of conda-forge packages first on PATH.
from_conda() {
  local prefix=$CACHE/$1 conda
  shift
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    note "Installing from conda-forge: $*"
    rm -rf "$prefix" && mkdir -p "$CACHE"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 ||
      return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# cached NAME: puts a program that was installed before first on PATH.
cached() { [ -e "$CACHE/$1/.complete" ] && PATH=$CACHE/$1/bin:$PATH; }

# from_archive NAME PROGRAM URL [TAR FLAG...]: installs its makers' build of a program.
from_archive() {
  local name=$1 program=$2 url=$3 root=$CACHE/$1
  shift 3
  note "Downloading $name"
  rm -rf "$root" && mkdir -p "$root"
  curl -fsSL --connect-timeout 10 "$url" | tar -xzf - -C "$root" "$@" 2>/dev/null || return 1
  # Some archives hold the bare program.
  [ -d "$root/bin" ] || ln -s . "$root/bin"
  # It may have been built for another C library.
  "$root/bin/$program" --version >/dev/null 2>&1 && touch "$root/.complete" && cached "$name"
}

# from_cargo NAME CRATE@VERSION [FLAG...]: compiles a program, unoptimised, as that is much quicker.
from_cargo() {
  local name=$1
  shift
  note "Compiling $name, which takes a minute or more, once"
  rm -rf "${CACHE:?}/$name"
  cargo install --quiet --root "$CACHE/$name" --config profile.release.opt-level=0 "$@" || return 1
  touch "$CACHE/$name/.complete" && cached "$name"
}

# from_npm NAME PACKAGE@VERSION
from_npm() {
  note "Installing $1 from npm"
  npm install --global --prefix "$CACHE/$1" --no-audit --no-fund "$2" >&2 || return 1
  touch "$CACHE/$1/.complete" && cached "$1"
}

# Only as root, as in a container: this script never asks for a password.
from_apt() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  note "Installing $*"
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; } >/dev/null
}

# This machine, as the names of Rust's releases and of most others have it.
CPU=$(uname -m | sed s/arm64/aarch64/)
on_linux() { if [ "$(uname -s)" = Linux ]; then echo "$1"; else echo "$2"; fi; }

rust_is_recent() {
  have cargo && have rustc &&
    at_least "$(rustc --version | cut -d' ' -f2)" "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
}

rust_is_complete() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

# A Rust on PATH that has all that is needed is used as it is. Otherwise conda-forge comes before
# rustup, because it leaves the user's own toolchain alone.
need_rust() {
  local name=rust-$CONDA_RUST
  have cc || from_apt gcc libc6-dev ||
    fail "Rust needs a C compiler. Install build-essential, or run \`xcode-select --install\`, and try again."
  if cached "$name" || { rust_is_recent && rust_is_complete; }; then return; fi
  from_conda "$name" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" trunk binaryen && return
  if rust_is_recent && have rustup; then
    note "Adding the WebAssembly target with rustup"
    rustup target add "$WASM" && rustup component add clippy rustfmt && rust_is_complete && return
  fi
  fail "Veranda needs a recent Rust with the $WASM target. Install rustup (or run \`rustup update\`), or install micromamba, and try again."
}

# is_at_least VERSION PROGRAM: whether the program is on PATH, and reports that version or a later one.
is_at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) && at_least "$found" "$1"
}

need_node() {
  local name=node-$NODE_VERSION build
  build=node-v$NODE_VERSION-$(on_linux linux darwin)-$(echo "$CPU" | sed 's/x86_64/x64/; s/aarch64/arm64/')
  { have npm && is_at_least 20.19 node; } || cached "$name" || from_conda node "nodejs>=22" ||
    from_archive "$name" node "${NODE_MIRROR:-https://nodejs.org/dist}/v$NODE_VERSION/$build.tar.gz" --strip-components 1 ||
    fail "Veranda's build needs Node.js 20.19 or later. Install it, or install micromamba, and try again."
}

# need_packages FOLDER: installs what its package-lock.json lists.
need_packages() {
  need_node
  if [ ! "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]; then
    note "Installing the packages of $1"
    npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
  fi
}

need_trunk() {
  local name=trunk-$TRUNK_VERSION
  local url=$RELEASES/trunk-rs/trunk/releases/download/v$TRUNK_VERSION
  # Some of the crates that Trunk locks do not compile with the newest C compilers.
  cached "$name" || is_at_least "$TRUNK_VERSION" trunk ||
    from_archive "$name" trunk "$url/trunk-$CPU-$(on_linux unknown-linux-gnu apple-darwin).tar.gz" ||
    from_conda "$name" "trunk=$TRUNK_VERSION" ||
    from_cargo "$name" "trunk@$TRUNK_VERSION" --locked || from_cargo "$name" "trunk@$TRUNK_VERSION" ||
    fail "Trunk $TRUNK_VERSION could not be installed. Put it on PATH, and try again."
}

# It must be the very version of the crate.
need_wasm_bindgen() {
  local version name
  version=$(cargo pkgid wasm-bindgen) && version=${version##*@}
  name=wasm-bindgen-$version
  local url=$RELEASES/wasm-bindgen/wasm-bindgen/releases/download/$version
  cached "$name" || [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_archive "$name" wasm-bindgen "$url/$name-$CPU-$(on_linux unknown-linux-musl apple-darwin).tar.gz" --strip-components 1 ||
    from_cargo "$name" "wasm-bindgen-cli@$version" --bin wasm-bindgen --no-default-features ||
    fail "wasm-bindgen $version could not be installed. Put it on PATH, and try again."
}

need_site_tools() {
  need_packages .tools/site
  need_trunk
  need_wasm_bindgen
}

# Only a release is optimised. npm's build is itself WebAssembly, and so the slowest.
need_wasm_opt() {
  local name=binaryen-$BINARYEN_VERSION version=version_$BINARYEN_VERSION build
  build=binaryen-$version-$(on_linux "$CPU-linux" "${CPU/aarch64/arm64}-macos")
  cached "$name" || is_at_least "$OLDEST_BINARYEN" wasm-opt ||
    from_archive "$name" wasm-opt "$RELEASES/WebAssembly/binaryen/releases/download/$version/$build.tar.gz" --strip-components 1 ||
    from_conda "$name" "binaryen>=$OLDEST_BINARYEN" || from_npm "$name" "binaryen@$BINARYEN_VERSION" ||
    fail "A release needs wasm-opt $OLDEST_BINARYEN or later. Put it on PATH, and try again."
}

need_fuzz_tools() {
  have c++ || from_apt g++ || fail "libFuzzer needs a C++ compiler. Install one, and try again."
  cached "cargo-fuzz-$FUZZ_VERSION" || from_cargo "cargo-fuzz-$FUZZ_VERSION" "cargo-fuzz@$FUZZ_VERSION" --locked
}

# Sets CHROMIUM, or leaves it empty for Playwright's own download. Unless the user has chosen one, it
# also looks for Chromium's build with no window, in which the specs take much less time.
need_chromium() {
  find_shell() { command -v chromium-headless-shell; }
  [ -n "${CHROMIUM-}" ] || CHROMIUM_SHELL=$(find_shell || { from_apt chromium-headless-shell && find_shell; } || true)
  find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  CHROMIUM=${CHROMIUM:-$(find_chromium || { from_apt chromium && find_chromium; } || true)}
  export CHROMIUM CHROMIUM_SHELL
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

# The tests across networks skip themselves where they cannot build their lab.
want_network() {
  { have ip && have nft && have turnserver; } || from_apt iproute2 nftables coturn ||
    echo "skipped: the tests across networks need Linux, root, iproute2, nftables and coturn" >&2
}

# The tests read our PDFs with its pdftotext, pdffonts and pdfinfo.
need_poppler() {
  have pdftotext || from_apt poppler-utils || from_conda poppler poppler ||
    fail "The tests need Poppler's pdftotext. Install poppler-utils or micromamba, and try again."
}

# Sets VERANDA_NGINX. Debian keeps it where only root's PATH looks.
have_nginx() {
  find_nginx() { PATH=$PATH:/usr/sbin command -v nginx; }
  VERANDA_NGINX=${VERANDA_NGINX:-$(find_nginx || { from_apt nginx-light && find_nginx; } || true)}
  export VERANDA_NGINX
  [ -n "$VERANDA_NGINX" ] || { echo "skipped: the test of several servers needs nginx" >&2 && return 1; }
}

have_linter() {
  have "$1" || from_conda "$1" "$1" || { echo "skipped: $1 is not installed" >&2 && return 1; }
}

have_scowl() {
  [ -d /usr/share/dict/scowl ] || from_apt scowl ||
    { echo "skipped: the word-list check needs Debian's scowl package" >&2 && return 1; }
}

# Only its data is read, so it needs none of the packages that it depends on.
have_wordfreq() {
  export WORDFREQ=$CACHE/wordfreq-$WORDFREQ_VERSION
  [ -d "$WORDFREQ" ] || python3 -m pip install --quiet --no-deps --target "$WORDFREQ" "wordfreq==$WORDFREQ_VERSION" >&2 ||
    { echo "skipped: the word-list check needs Python's pip, to install wordfreq" >&2 && return 1; }
}
