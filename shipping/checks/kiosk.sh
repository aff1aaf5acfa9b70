#!/usr/bin/env bash
# Logs in to a real Openbox session, and checks the kiosk's autostart entry and its restarts.
# Usage: kiosk.sh [COMMAND]. With none, it tries dist/capy-and-co from a folder with an odd name.
# shellcheck source=shipping/checks/common.sh
. "$(dirname "$0")/common.sh"

kiosk=${1:-}
if [ -z "$kiosk" ]; then
    cp -a "$project/dist/capy-and-co" "$scratch/$odd_name"
    kiosk=$scratch/$odd_name/capy-and-co-kiosk
fi
export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run XDG_CONFIG_DIRS=$scratch/none
unset XDG_CONFIG_HOME XDG_DATA_HOME
mkdir -p "$HOME" "$XDG_RUNTIME_DIR"

wrapper_pid() { cat "$XDG_RUNTIME_DIR/capy-and-co-kiosk.pid" 2>/dev/null; }
wrapper_runs() { wrapper_pid >/dev/null && ps -o stat= -p "$(wrapper_pid)" | grep -qv Z; }
game_pid() { xdotool getwindowpid "$(game_window)" 2>/dev/null; }
other_game_than() { local pid && pid=$(game_pid) && [ "$pid" != "$1" ]; }
message_box() { xdotool getactivewindow getwindowname 2>/dev/null | grep Capy; }
screen_pid=$(tr -d ' ' <"/tmp/.X${DISPLAY#:}-lock") # The virtual screen that this check started.
tidy_up() { kill -CONT "$screen_pid"; if wrapper_runs; then kill "$(wrapper_pid)"; fi; }
log_in() { openbox-session >>"$scratch/session.log" 2>&1 & session=$!; }
log_out() { kill "$session" && { wait "$session" || true; }; }

# Runs a command that is given the game's process id, then expects a new game on the screen.
comes_back_after() {
    local before
    before=$(game_pid)
    "$@" "$before"
    eventually other_game_than "$before"
}

# The game's next frame waits for a screen that never answers, as with a stalled graphics driver.
hang() {
    local began=$SECONDS
    kill -STOP "$screen_pid"
    eventually not test -d "/proc/$1"
    kill -CONT "$screen_pid"
    echo "It ended after $((SECONDS - began)) s."
    must test $((SECONDS - began)) -le 30
}

step "Until it is switched on, a login starts nothing"
log_in && sleep 4
must not wrapper_runs
log_out

step "Switched on, a login opens the kiosk"
"$kiosk" on
must desktop-file-validate "$HOME/.config/autostart/capy-and-co-kiosk.desktop"
log_in
eventually game_pid
picture kiosk

step "A killed kiosk comes back, and so does a crashed one"
comes_back_after kill -KILL
comes_back_after kill -SEGV

step "A hung kiosk ends itself, leaves a traceback, and comes back"
sleep 5 && xdotool mousemove 600 500 click 1
comes_back_after hang
must grep -q "in frame" "$HOME"/.local/share/*/errors.log

step "After status 0, as when staff leave, it stays closed"
kill -TERM "$(game_pid)"
eventually not wrapper_runs
must not game_window
log_out

step "A wrong config is shown once, and nothing restarts"
echo 'volume = 900' >"$HOME/.config/capy-and-co/kiosk.toml"
: >"$scratch/session.log"
log_in
eventually grep volume "$scratch/session.log"
eventually message_box
picture wrong-config
sleep 1 && xdotool key Return
eventually not wrapper_runs
must test "$(grep -c volume "$scratch/session.log")" = 1
log_out

step "Switched off, a login starts nothing"
"$kiosk" off
log_in && sleep 4
must not wrapper_runs

if [ $# = 0 ]; then
    step "The folder's menu entry starts the game"
    "$scratch/$odd_name/add-to-menu.sh"
    entry=$HOME/.local/share/applications/capy-and-co.desktop
    must desktop-file-validate "$entry"
    gio launch "$entry"
    eventually game_pid
    kill "$(game_pid)"
fi
echo "The kiosk's start-up works."
