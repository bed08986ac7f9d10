#!/bin/sh
# Tries the solution page and the report in headless Chromium and Firefox, with real keys, clicks and touches.
# It needs Node.js 18 or later, and installs puppeteer-core beside the executable.
# Usage: [CHROMIUM=PATH] [FIREFOX=PATH] [BROWSERS='chrome firefox'] tests/browser/run.sh build/npuzzle
set -eu
NPUZZLE=$1
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome || true)}
FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
driver=$(cd "$(dirname "$NPUZZLE")" && pwd)/puppeteer-24.43.1
NODE_PATH=$driver/node_modules
export NPUZZLE CHROMIUM FIREFOX NODE_PATH

[ -d "$NODE_PATH/puppeteer-core" ] ||
  npm install --prefix "$driver" --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel error \
    "puppeteer-core@${driver##*-}"

# One process a browser, side by side.
running=
for browser in ${BROWSERS:-chrome firefox}; do
  BROWSER_NAME=$browser node --test-reporter=tap "$(dirname "$0")/all.js" > "$driver/$browser.log" 2>&1 &
  running="$running $browser:$!"
done
status=0
for job in $running; do
  wait "${job#*:}" || { status=1; cat "$driver/${job%:*}.log"; }
  echo "${job%:*}:" $(grep -E '^# (pass|fail) ' "$driver/${job%:*}.log" | tr -d '#')
done
exit $status
