"""Check a packaged program on any system: python tools/smoke_test.py PATH_TO_PROGRAM

It must open a window and save a game, and its worker must give a hint.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from game.games.catalogue import DOUBLE_JANE
from game.model.history import Deal
from game.solver.protocol import WORKER_FLAG
from game.solver.questions import Advise
from game.storage import saves
from game.storage.database import Database


def check_window(program: str, home: Path) -> None:
    command = [program, "--game", DOUBLE_JANE.key]
    with subprocess.Popen(command, cwd=home, env=os.environ | {"LONGSUIT_HOME": str(home)}) as game:
        time.sleep(10)
        status = game.poll()
        game.kill()
    log = home / "longsuit.log"
    assert not log.exists(), log.read_text(encoding="utf-8")
    assert status is None, f"the program ended with status {status}"
    with closing(Database(home, read_only=True)) as database:
        assert saves.load(database, DOUBLE_JANE.key), "no game was saved"


def check_worker(program: str) -> None:
    position = Deal.numbered(DOUBLE_JANE, 5).opening()
    pipe = subprocess.PIPE
    with subprocess.Popen([program, WORKER_FLAG], stdin=pipe, stdout=pipe) as worker:
        assert worker.stdin and worker.stdout
        pickle.dump((1, Advise(position)), worker.stdin)
        worker.stdin.flush()
        while not (reply := pickle.load(worker.stdout)):
            pass
    assert reply[1].moves[0] in position.legal_moves()


if __name__ == "__main__":
    path = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        check_window(path, Path(folder))
    check_worker(path)
    print("The window opened and the worker answered.")
