#!/bin/sh
# Adds Longsuit to the applications menu. Run it again after moving this folder.
set -eu
folder=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
# The entry's format escapes a backslash in any value, and before that several signs in a command.
as_value() { sed 's/\\/\\\\/g'; }
icon=$(printf '%s\n' "$folder/longsuit.png" | as_value)
program=$(printf '%s\n' "$folder/Longsuit" | sed -e 's/[\\"`$]/\\&/g' -e 's/%/%%/g' | as_value)
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$folder/longsuit.desktop"
    # Through a shell, because GNOME looks for the first word before it reads %% as %.
    printf 'Exec=sh -c "exec \\\\"\\\\$@\\\\"" sh "%s" %%f\nIcon=%s\n' "$program" "$icon"
} >"$menu/longsuit.desktop"
echo "Added $menu/longsuit.desktop"
