"""Two windows on one database, doing anything in any order, against a ledger kept by hand.

No move that the player made vanishes without a question, and each game counts once.
"""

import random
from collections import Counter
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.games.catalogue import ODD_AND_EVEN
from game.model.history import DEMONSTRATION, PLAYER, History
from game.model.record import Count
from game.play.dealing import opened_game
from game.play.session import Session
from game.storage.database import Database, Reader
from game.storage.results import Selection
from game.storage.saves import SavedGame, in_notation
from tests.support.positions import sample

WON = sample("odd-and-even-won")


def line_of(moves):
    return in_notation(moves) + " "


class World:
    def __init__(self, home, disk, seed):
        self.home, self.disk, self.dice = home, disk, random.Random(seed)
        self.today = date(2027, 3, 10)
        self.owed = set()  # (game id, line up to a move of the player's) that must be kept
        self.ever_played = set()
        self.wins = {}  # each game that the player has finished, and its day
        self.left = set()  # games that the player has agreed to leave
        self.asked_about = set()  # those of them that were left for a new game
        self.helped_wins = set()
        self.help_is_on_disk = False
        self.seen, self.log = Counter(), []
        self.windows = [self.launch(), self.launch()]

    def launch(self):
        session = Session(Database(self.home), lambda: 0, lambda: self.today)
        if not session.resume_last():
            session.begin(SavedGame(History(WON.deal)))
        if not session.has_game or session.history.deal != WON.deal:
            self.begin(session, SavedGame(History(WON.deal)), agree=True)
        return session

    def release(self, game, moves=None):
        """The player has given up the moves of this line, and has known it."""
        whole = line_of(game.history.moves if moves is None else moves)
        self.owed -= {
            (id, line) for id, line in self.owed if id == game.id and whole.startswith(line)
        }

    def begin(self, window, game, agree):
        stake = window.begin(game)
        while stake and agree:
            asked = stake.game
            if not (stake := window.begin(game, stake)):
                self.seen["left"] += 1
                self.left.add(asked.id)
                self.asked_about.add(asked.id)
                self.release(asked)

    def play(self, window, moves, author=PLAYER):
        before, old = window.game, list(window.history.moves)
        window.play_batch(moves, author)
        game, new = window.game, line_of(window.history.moves)
        # Playing on after an undo drops the redo, as the player expects.
        dropped = {
            (i, line) for i, line in self.owed if i == before.id and line_of(old).startswith(line)
        }
        self.owed -= {(i, line) for i, line in dropped if i != game.id or not new.startswith(line)}
        if author == PLAYER:
            # The very same line, made a second time, may have been given up in the other window.
            self.owed |= {(game.id, new)} - self.ever_played
            self.ever_played.add((game.id, new))
            if window.position.won and game.id not in self.wins:
                self.wins[game.id] = game.day
                self.helped_wins |= {game.id} if self.help_is_on_disk else set()

    def step(self):
        window, dice = self.dice.choice(self.windows), self.dice
        names = [name for name in dir(self) if name.startswith("do_")]
        name = dice.choice(names + ["do_move"] * 6 + ["do_focus"] * 3 + ["do_heal"] * 2)
        number = self.windows.index(window)
        getattr(self, name)(window)
        game = window.game
        self.log.append(f"{number} {name} {game.id[:4]} {game.stage.name} {game.history.cursor}")
        if window in self.windows and window.is_overtaken:
            window.sync()

    def do_move(self, window):
        if moves := window.position.legal_moves():
            self.play(window, [self.dice.choice(moves)])

    def do_finish(self, window):
        shared = min(window.history.shared_with(WON.line()), len(WON.moves) - 40)
        window.go_to(shared)
        self.play(window, WON.moves[shared:], self.dice.choice([PLAYER, PLAYER, DEMONSTRATION]))

    def do_undo(self, window):
        window.undo()

    def do_redo(self, window):
        window.redo()

    def do_restart(self, window):
        if again := window.game_again():
            self.begin(window, again, self.dice.random() < 0.7)
        else:
            window.go_to(0)

    def do_deal(self, window):
        self.begin(window, SavedGame(History(WON.deal)), self.dice.random() < 0.7)

    def do_daily(self, window):
        day = self.today - timedelta(self.dice.choice([0, 0, 1, 3]))
        self.begin(window, SavedGame(History(WON.deal), day=day.isoformat()), True)

    def do_open_a_file(self, window):
        self.begin(window, opened_game(WON.up_to(self.dice.choice([9, len(WON.moves)]))), False)

    def do_switch(self, window):
        daily = self.dice.random() < 0.5
        if window.saved(ODD_AND_EVEN, daily):
            window.switch_to(ODD_AND_EVEN, daily)

    def do_take_help(self, window):
        window.accept_help()
        self.help_is_on_disk |= window._database.flush()

    def do_mark(self, window):
        if window.game.mark and self.dice.random() < 0.6:
            if window.lost_by_going_to_mark():
                self.release(window.game)
            window.go_to_mark()
        elif not window.position.won:
            window.set_mark()

    def do_change_the_date(self, window):
        self.today += timedelta(self.dice.choice([-1, 1]))

    def do_focus(self, window):
        window.sync()

    def do_fail(self, window):
        self.dice.choice([self.disk.fill, self.disk.lock])()

    def do_heal(self, window):
        self.disk.heal()
        window._database.flush()  # as its writer would, within a second

    def do_answer(self, window):
        if dispute := window.dispute:
            self.seen["disputes"] += 1
            keep_ours = self.dice.random() < 0.5
            given_up = dispute.theirs if keep_ours else dispute.ours
            self.left.add(given_up.id)
            self.release(given_up)
            window.settle(dispute, keep_ours)

    def do_relaunch(self, window):
        if window.unsaved():
            self.seen["asked before quitting"] += 1  # and the player stays
        else:
            window.close()
            self.windows[self.windows.index(window)] = self.launch()

    def wind_up(self):
        for window in self.windows * 4:
            self.do_heal(window)
            window.sync()
            self.do_answer(window)
        for window in self.windows:
            assert ([game.id for game in window.unsaved()], window.dispute) == ([], None)
            window.close()


@pytest.fixture(autouse=True)
def no_retries_by_the_clock(monkeypatch):
    monkeypatch.setattr("game.storage.database._RETRY_SECONDS", (3600,))
    monkeypatch.setattr("game.storage.database._CLOSING_SECONDS", 0)


def check(world):
    with closing(Reader(world.home)) as reader:
        lines = reader.read("SELECT id, moves FROM saves UNION ALL SELECT id, line FROM lines")
        live = {
            row[0] for row in reader.read("SELECT id FROM saves WHERE started AND NOT finished")
        }
    for id, owed in world.owed:
        assert any(kept.startswith(id) and f"{line} ".startswith(owed) for kept, line in lines), (
            id,
            owed,
        )
    with closing(Session(Database(world.home), lambda: 0)) as session:
        past = session.archive.past_games(Selection(ODD_AND_EVEN), 10_000)
        tally = session.archive.tally(Selection(ODD_AND_EVEN))
    won = {result.id: result for result in past if result.counted is Count.WIN}
    lost = {result.id for result in past if result.counted is Count.LOSS}
    days = [day for day in world.wins.values() if day]
    assert won.keys() >= {id for id, day in world.wins.items() if not day}
    assert won.keys() <= world.wins.keys()
    assert sorted(result.day for result in won.values() if result.day) == sorted(set(days))
    assert all(won[id].helped for id in world.helped_wins & won.keys())
    assert lost <= world.left - live
    assert world.asked_about - live <= {each.id.split("/")[0] for each in past if each.kept}
    assert (tally.won, tally.played) == (len(won), len(won) + len(lost))
    world.seen.update(wins=len(won), losses=len(lost), repeated_days=len(days) - len(set(days)))


def test_no_move_vanishes_unasked_and_each_game_counts_once(home, disk, thorough):
    seen = Counter()
    # In seed 548, a disputed game returns to a line that the other window has seen.
    for seed in range(600) if thorough else [*range(30), 548]:
        disk.heal()
        disk._path = (folder := home / str(seed)) / disk._path.name
        world = World(folder, disk, seed)
        for _ in range(120):
            world.step()
        print(seed, *world.log, sep="\n")
        world.wind_up()
        check(world)
        seen += world.seen
    assert seen.keys() == {
        "left",
        "disputes",
        "asked before quitting",
        "wins",
        "losses",
        "repeated_days",
    }
