# shellcheck shell=bash
# Sourced by each check: a virtual screen, a scratch folder and a way to wait.
set -euo pipefail
if [ -z "${ON_VIRTUAL_SCREEN:-}" ]; then
    ON_VIRTUAL_SCREEN=1 exec xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" "$0" "$@"
fi
project=$(cd "$(dirname "$0")/../.." && pwd)
python=${PYTHON:-$project/.venv/bin/python}
scratch=$(mktemp -d)
export SDL_AUDIODRIVER=dummy
unset WAYLAND_DISPLAY
# shellcheck disable=SC2034  # The checks use it.
odd_name="Games [kids] (é 木) 'a' \"b\" 100% \$HOME & c=d\\e"

tidy_up() { :; }
finish() {
    tidy_up || true
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap finish EXIT

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }
must() { "$@" || fail "$*"; }
not() { ! "$@"; }
play() { "$python" "$project/tools/play_in_window.py" "$@"; }
window() { xdotool search --onlyvisible "$@" 2>/dev/null | tail -n 1 | grep .; }
game_window() { window --class capy-and-co; }

eventually() {
    for _ in $(seq 180); do
        if "$@" >/dev/null; then return; fi
        sleep 0.5
    done
    fail "waited 90 s for: $*"
}

# Set PICTURES to a folder to keep a screenshot at each point of interest. It needs ImageMagick.
picture() { [ -z "${PICTURES:-}" ] || { sleep 2 && import -window root "$PICTURES/$1.png"; }; }
