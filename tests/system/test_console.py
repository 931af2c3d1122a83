"""The command line, as cmd and PowerShell run it."""

import io
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

from game.cli.main import run
from game.ui.system import console
from tests.support.positions import sample_path


def test_windows_expands_wildcards_and_writes_any_name(pretend, tmp_path, monkeypatch):
    pretend("win32")
    folder = tmp_path / "[old]"
    folder.mkdir()
    for name in ("a.json", "纸牌.json", "c.txt"):
        shutil.copy(sample_path("odd-and-even-won"), folder / name)
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert run(["show", str(folder / "*.json"), str(folder / "无?.json")]) == 2
    sys.stderr.flush()
    out, err = (stream.buffer.getvalue().decode() for stream in (sys.stdout, sys.stderr))
    assert ("a.json: " in out, "纸牌.json: " in out, "c.txt" in out) == (True, True, False)
    assert "无?.json: No such file" in err


def test_elsewhere_the_shell_has_dealt_with_wildcards(pretend):
    pretend("linux")
    assert console.matching(Path("*.json")) == [Path("*.json")]


def test_a_windowed_program_prints_in_the_console_that_started_it(pretend, tmp_path, monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(
        AttachConsole=lambda process: process == -1, FreeConsole=lambda: calls.append("free")
    )
    pretend("win32", {"kernel32": kernel32})
    monkeypatch.setattr(console, "Path", {"CONOUT$": tmp_path / "console"}.get)
    monkeypatch.setattr(sys, "stdout", None)
    assert run(["show", "--game", "double-jane", "--deal", "5"]) == 0
    console.release()
    assert "Double Jane" in (tmp_path / "console").read_text("utf-8")
    assert (calls, sys.stdout) == (["free"], None)
