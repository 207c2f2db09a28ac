#!/usr/bin/env bash
# Builds the site of version 1 into a folder, unless it is there already. It needs Git's history.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

FIRST_RELEASE=ce8f7db
output=$1
[ ! -f "$output/index.html" ] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git archive "$FIRST_RELEASE" | tar -x -C "$work"
cd "$work"
CARGO_TARGET_DIR=$work/target trunk build --release --locked --dist "$output"
