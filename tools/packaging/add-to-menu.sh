#!/bin/sh
# Adds Longsuit to the applications menu. Run it again after moving this folder.
set -eu
folder=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$folder/longsuit.desktop"
    printf 'Exec="%s/Longsuit" %%f\nIcon=%s/longsuit.png\n' "$folder" "$folder"
} >"$menu/longsuit.desktop"
echo "Added $menu/longsuit.desktop"
