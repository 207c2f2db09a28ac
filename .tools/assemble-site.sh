#!/bin/sh
# Trunk's post-build hook. It adds public/ and the style sheets to what Trunk compiled, and moves
# everything but the entry points into one folder that is named after its content. A page can then
# never meet a worker or a word list of another build, whatever is cached on the way.
set -eu
export LC_ALL=C

source=$TRUNK_SOURCE_DIR
cd "$TRUNK_STAGING_DIR"

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }
files() { find . -type f | sed 's|^\./||' | sort; }
# Drops indents, blank lines and comments that have a line to themselves.
tighten() { sed 's/^ *//; /^$/d; /^\/\//d; /^\/\*[^/]*\*\/$/d'; }
rewrite() { sed "$1" "$2" >"$2.new" && mv "$2.new" "$2"; }

# Shared sheets come first, so that a puzzle's rules win over them, and printing last.
{
  cat "$source/styles/tokens.css" "$source/styles/base.css" "$source"/styles/shared/*.css
  find "$source/styles" -mindepth 2 -name '*.css' ! -path '*/styles/shared/*' | sort |
    while read -r sheet; do cat "$sheet"; done
  cat "$source/styles/print.css"
} | tighten >sheets.css
awk -f "$source/.tools/inline-tokens.awk" sheets.css sheets.css >app.css
rm sheets.css
cp -R "$source/public/." .
cat boot/*.js | tighten >boot.js
rm -r boot
# GitHub Pages serves no dot-files, and one file that is missing stops the offline download.
find . -type f -name '.*' -exec rm {} +

build=$(files | while read -r file; do echo "$file" && cat "$file"; done | digest | cut -c1-12)
assets=app-$build
mkdir "$assets"
for entry in *; do
  case $entry in
    "$assets" | index.html | service-worker.js | manifest.webmanifest | icon-*.png) ;;
    *) mv "$entry" "$assets/" ;;
  esac
done
rewrite "s|ASSETS/|$assets/|g" index.html

if grep -q __TRUNK_ADDRESS__ index.html || grep -q '.well-known/trunk' index.html; then
  # `trunk serve` reloads the page from an inline script, which the policy forbids.
  rewrite '/Content-Security-Policy/d' index.html
  live_reload=yes
fi
if [ "$TRUNK_PROFILE" = debug ] || [ -n "${live_reload-}" ]; then
  # A cached copy would hide each rebuild.
  rm service-worker.js
  rewrite 's|/boot.js"|& data-no-offline|' index.html
else
  list=$(files | grep -v '^service-worker.js$' | while read -r file; do
    printf '["%s","%s"],' "$file" "$(digest <"$file" | cut -c1-64)"
  done)
  rewrite "s|^const ASSETS = .*|const ASSETS = \"$assets\";|; s|^const FILES = .*|const FILES = [$list];|" \
    service-worker.js
fi
