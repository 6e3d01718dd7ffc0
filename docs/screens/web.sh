#!/usr/bin/env bash
# Remakes the web-*.png pictures beside it, from what the browser tests see. It needs chromium, chromedriver
# and pngquant. The picture of Snakes is taken by hand, since no test plays until the snakes are long.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Each is the name that a test gives to `inspect`, then desk or phone, then light or dark.
pictures=(
  lobby-desk-light
  battle-desk-light
  chess-picked-desk-light
  spades-playing-desk-light
  replay-shootout-desk-light
  life-patterns-desk-dark
  life-duel-birth-phone-dark
  replay-battleship-desk-dark
)

shots=$(mktemp -d)
trap 'rm -r "$shots"' EXIT

PARLOUR_SCREENS=$shots PARLOUR_TESTS_MUST_RUN=1 ./mvnw -B --no-transfer-progress verify -Psystem -DexcludedGroups= \
  -Dtest=none -Dsurefire.failIfNoSpecifiedTests=false \
  -Dit.test='dev/parlour/browser/*IT,!*InFirefoxIT' -Dfailsafe.failIfNoSpecifiedTests=false

for picture in "${pictures[@]}"; do
  pngquant --force --strip --nofs --output "docs/screens/web-$picture.png" "$shots/$picture.png"
done
