#!/usr/bin/env bash
# Builds the Windows installer. Then, in a new Wine, installs it, plays it, upgrades and removes it.
# Usage: windows.sh [INSTALLER]. Given an installer, it builds none.
# shellcheck source=shipping/checks/common.sh
. "$(dirname "$0")/common.sh"

step "Build"
installer=${1:-$("$python" "$project/shipping/build_windows.py" | sed -n 's/^Built //p')}
du -h "$installer"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No XInput: in Wine 8 its thread can crash when SDL unloads it, and no gamepad is used here.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,xinput1_4,xinput1_3,xinput9_1_0='
tidy_up() { wineserver -k; }
openbox >/dev/null 2>&1 &
wine winecfg -v win10 2>/dev/null
user=$WINEPREFIX/drive_c/users/$(id -un)
app=$user/AppData/Local/Programs/capy-and-co
data=$user/AppData/Local/capy-and-co
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Capy & Co.lnk"
listed() { wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\capy-and-co'; }
data_sum() { find "$data" -type f -exec md5sum {} + | sort; }
close_game() { xdotool windowactivate --sync "$(game_window)" key alt+F4 && eventually not game_window; }
# As from Explorer, the program gets no console and no streams.
start() { wine start /unix "$@" <&- >&- 2>&-; }
game_runs() { # Wine 8's tasklist prints nothing.
    pgrep -x capy-and-co.exe | while read -r pid; do
        if grep -qsz "^WINEPREFIX=$WINEPREFIX" "/proc/$pid/environ"; then echo "$pid"; fi
    done | grep .
}
shows_a_picture() { [ "$(import -window root -format %k info:)" -gt 5000 ]; } # Counts colours.
press_until_saved() { xdotool key space && test -n "$(find "$data" -name 'capy*.json' 2>/dev/null)"; }
shows_a_message() {
    local name=$1 && shift
    start "$app/capy-and-co.exe" "$@"
    eventually game_window
    picture "$name"
    xdotool windowactivate --sync "$(game_window)" key Return
    eventually not game_window # The game's own window would stay open.
}

step "Install"
wine "$installer" /S
must test -f "$shortcut" -a -s "$app/licences/sdl2/sdl2.txt"
listed | must grep DisplayVersion
find "$app" | must not grep -Ei 'numpy|readline|pytest|italic'

step "The Start menu opens it"
start "$shortcut"
eventually game_window
eventually shows_a_picture
picture windows-title
close_game

step "A whole game of each kind"
: | play --command "wine '$app/capy-and-co.exe'" --close-with alt+F4 2>&1 | cat # Wine needs pipes.

step "With no console, a refusal, a report and a failed start show in a message box"
shows_a_message windows-refusal --speed 9
shows_a_message windows-help --help
mv "$app/_internal/pygame" "$scratch"
shows_a_message windows-failure
mv "$scratch/pygame" "$app/_internal"

# Wine gives a killed program status 0, so here the game fails for want of a display instead.
step "The kiosk's script starts a failed game again, and gives up on a wrong flag"
kiosk() { (cd "$app" && : | wine cmd /c capy-and-co-kiosk.cmd "$@" 2>&1 | cat >/dev/null); }
started_twice() { game_runs >>"$scratch/seen" && [ "$(sort -u "$scratch/seen" | wc -l)" -gt 1 ]; }
SDL_VIDEODRIVER=none kiosk --data-dir "$scratch/kiosk" &
eventually started_twice
wineserver -k
wait $! || true
kiosk --speed 9 &
eventually game_window
xdotool windowactivate --sync "$(game_window)" key Return
eventually test ! -e /proc/$!

step "A later version, which drops one file and adds another"
cp -a "$app" "$scratch/later" && rm "$scratch/later/uninstall.exe"
touch "$app/_internal/dropped.txt" "$scratch/later/_internal/added.txt"
(cd "$project/shipping/windows" && makensis -V2 -INPUTCHARSET UTF8 -DUNCOMPRESSED -DVERSION=99.0.0 \
    -DAPP="$scratch/later" -DPICTURES=../../build/windows/app -DOUT="$scratch/later.exe" installer.nsi)

step "It refuses to upgrade a game that is open"
start "$app/capy-and-co.exe" --game capy --players 1
eventually game_window
eventually press_until_saved
must not wine "$scratch/later.exe" /S
must test -e "$app/_internal/dropped.txt"
close_game
eventually not game_runs
family=$(data_sum)

step "Upgrade"
wine "$scratch/later.exe" /S
listed | must grep 99.0.0
must test -e "$app/_internal/added.txt" -a ! -e "$app/_internal/dropped.txt"
: | wine "$app/capy-and-co.exe" --version 2>&1 | must grep 'Capy & Co'

step "Remove"
wine "$app/uninstall.exe" /S
eventually test ! -e "$app" -a ! -e "$shortcut"
must not listed
must test "$(data_sum)" = "$family"
echo "The installer works under Wine."
