#!/bin/sh
# Opens a solution page in headless Chromium and runs check.js on it.
# Usage: tests/browser/run.sh build/npuzzle
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
{
  "$1" --html '5 1 2 4/9 6 3 7/0 10 11 8'
  echo '<script>'
  cat "$(dirname "$0")/check.js"
  echo '</script>'
} > "$work/page.html"

sandbox=
[ "$(id -u)" != 0 ] || sandbox=--no-sandbox  # Chromium will not start as root otherwise.
title=$(timeout 100 "${CHROMIUM:-chromium}" --headless $sandbox --disable-gpu --disable-quic --no-first-run \
  --disable-background-networking --disable-component-update --disable-sync \
  --user-data-dir="$work/profile" --virtual-time-budget=600000 --dump-dom "file://$work/page.html" 2> "$work/log" |
  sed -n 's|.*<title>\(.*\)</title>.*|\1|p')
echo "solution page: $title"
[ "$title" = passed ] || { cat "$work/log"; exit 1; }
