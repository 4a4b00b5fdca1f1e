#!/usr/bin/env bash
# Lint and type-check the page for browser guests. It needs Node and npm.
# Usage: check.sh [--write]     ("--write" first formats the files, and makes the safe fixes)
set -euo pipefail
cd "$(dirname "$0")"

if ! cmp --silent package-lock.json node_modules/installed.json; then
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/installed.json
fi

page=../../resources/romi_resources/web
failed=0
node_modules/.bin/biome check --error-on-warnings "$@" $page || failed=1
node_modules/.bin/tsc || failed=1
# Biome's own rule for this, useBaseline, takes all of these for safe by now.
too_new='@container|^ *&|:has\(|(color-mix|light-dark|oklch|oklab)\(|[0-9]cq[whib]'
if grep --recursive --line-number --include='*.css' --extended-regexp "$too_new" $page; then
    echo "Safari 15 cannot read the CSS above."
    failed=1
fi
exit $failed
