"""Starting from the applications menu, and under any locale."""

import shutil
import subprocess
from pathlib import Path

import pytest

from game.model.moves import DRAW
from tests.support.desktop import FROM_SOURCE, Program, eventually

PACKAGING = Path(__file__).parents[2] / "tools" / "packaging"


@pytest.mark.parametrize("name", ["100% games", "a \"b\" 'c' $d `e` \\f %u"])
def test_the_menu_entry_starts_the_game_from_any_folder(desktop, tmp_path, name):
    folder = tmp_path / name
    shutil.copytree(PACKAGING, folder)
    (folder / "Longsuit").write_text('#!/bin/sh\necho "$@" >"$HOME/new"; mv ~/new ~/started\n')
    (folder / "Longsuit").chmod(0o755)
    env = desktop.env | {"HOME": str(tmp_path)}
    subprocess.run(["sh", folder / "add-to-menu.sh"], env=env, check=True)
    entry = tmp_path / ".local/share/applications/longsuit.desktop"
    subprocess.run(["gio", "launch", entry, tmp_path / "my game.json"], env=env, check=True)
    eventually((tmp_path / "started").exists, "the program to start")
    assert (tmp_path / "started").read_text() == f"{tmp_path}/my game.json\n"


def test_it_starts_under_an_old_locale(desktop, home, tmp_path, how_to_start):
    # Python itself has no codec for Armenian, so only the package can promise that one.
    for name in ["ja_JP.EUC-JP", "hy_AM.ARMSCII-8"] if how_to_start else ["ja_JP.EUC-JP"]:
        language, charset = name.split(".")
        subprocess.run(["localedef", "-i", language, "-f", charset, tmp_path / name], check=True)
        command = how_to_start.get("command", FROM_SOURCE)
        env = {"LOCPATH": str(tmp_path), "LANG": name}
        with Program(desktop, home, "--game", "double-jane", command=command, env=env) as program:
            program.play(DRAW)
