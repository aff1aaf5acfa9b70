#!/bin/sh
# Adds the app in this folder to the desktop's menu. Run it again after moving the folder.
set -eu
here=$(dirname -- "$(readlink -f -- "$0")")
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/capy-and-co.desktop"
    # Desktops disagree on quoting in Exec, so the folder's name goes in Path.
    printf 'Path=%s\nIcon=%s/capy-and-co.png\n' "$here" "$here" | sed 's/\\/\\\\/g'
    echo 'Exec=env CAPY_NO_CONSOLE=1 ./capy-and-co'
} >"$menu/capy-and-co.desktop"
echo "Capy & Co. is in the menu."
