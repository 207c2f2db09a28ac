#!/usr/bin/env bash
# Makes public/fonts/text.woff2 from Figtree, and display.woff2 from Fraunces Bold.
# It needs npm, and fontTools with brotli.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Every first visit downloads both, so they hold only what English, Spanish and French need.
LETTERS=20-7E,A0,A1,B7,BF,C0-C4,C7-CF,D1-D4,D6,D7,D9-DC,E0-E4,E7-EF,F1-F4,F6,F9-FC
SIGNS=2013,2019,201C,201D,2026,2212
# Headings do without rare signs and accented capitals.
HEADINGS=20-29,2B-3A,3F,41-5A,61-7A,A3,B7,E0-E2,E7-EB,ED-EF,F1,F3,F4,F9-FC,2013,2019,20AC,2212

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
# The same sources then give the same bytes.
export SOURCE_DATE_EPOCH=0

npm install --silent --prefix "$work" @fontsource-variable/figtree@5.3.0 @fontsource/fraunces@5.3.0

# subset SOURCE NAME FEATURES CHARACTERS
subset() {
  fonttools subset "$1" --output-file="public/fonts/$2.woff2" --flavor=woff2 --layout-features="$3" \
    --unicodes="$4" --no-hinting --name-IDs=0,1 --drop-tables+=STAT,MVAR,gasp
}

fonttools varLib.instancer --quiet -o "$work/figtree.ttf" \
  "$work/node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2" wght=400:700
subset "$work/figtree.ttf" text kern,tnum "$LETTERS,$SIGNS"
subset "$work/node_modules/@fontsource/fraunces/files/fraunces-latin-700-normal.woff2" display kern "$HEADINGS"
