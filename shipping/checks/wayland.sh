#!/usr/bin/env bash
# Plays a whole game of each kind under Weston, whose own window takes the keys and clicks.
# Its arguments go to tools/play_in_window.py.
# shellcheck source=shipping/checks/common.sh
. "$(dirname "$0")/common.sh"

export XDG_RUNTIME_DIR=$scratch
weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --width=1280 --height=720 \
    --no-config --idle-time=0 --socket=wayland-check --log="$scratch/weston.log" &
eventually test -S "$scratch/wayland-check"

# With no DISPLAY, the game cannot fall back on X11.
game=$(printf '%q ' env -u DISPLAY WAYLAND_DISPLAY=wayland-check "$python" "$project/main.py")
(sleep 15 && picture wayland) &
play --window-class weston --command "$game" "$@"
