# Sourced after tools.sh: sets CHROMIUM to a browser, and installs one if there is none.

find_chromium() { command -v chromium chromium-browser google-chrome | head -n 1 || true; }

CHROMIUM="${CHROMIUM:-$(find_chromium)}"
if [ -z "$CHROMIUM" ]; then
  if has apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium >/dev/null
    CHROMIUM=$(find_chromium)
  else
    # With CHROMIUM empty, Playwright uses this copy of its own.
    npx playwright install chromium
  fi
fi
export CHROMIUM
