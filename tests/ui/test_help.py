import psutil
import pytest

from game.games.catalogue import DOUBLE_JANE, ODD_AND_EVEN
from game.model.history import Deal, History
from game.model.moves import DRAW
from game.solver.coach import autoplay
from game.solver.protocol import IDLE_SECONDS
from game.solver.solve import solve
from game.storage import results
from tests.support.positions import sample

LOST_GAMES = ["odd-and-even-lost", "double-jane-only-shuttles"]


def gone_wrong():
    """A game that was winnable until the player drew through the whole stock twice."""
    history = sample("odd-and-even-won", 20)
    while history.position.stock or history.position.redeals_left:
        history.play(history.position.stock_move)
    return history


@pytest.mark.parametrize("rules", [DOUBLE_JANE, ODD_AND_EVEN], ids=lambda rules: rules.key)
def test_hints_in_the_window_are_the_moves_of_autoplay(open_window, rules):
    deal = Deal.numbered(rules, 11)
    window = open_window(History(deal), size=(1024, 600), reduced_motion=True)
    while len(window.played) < 150:
        window.press("h")
        window.until(lambda: window.table.shown_move)
        assert "Enter plays it" in window.says
        window.press("return")
    played = window.session.history.played
    assert played == autoplay(deal.opening())[: len(played)]
    assert window.session.game.helped


def test_a_late_answer_for_an_old_position_is_dropped(open_window):
    window = open_window(rules=ODD_AND_EVEN)
    window.press("h", "d")
    window.press("c")
    window.answered()
    assert window.table.shown_move is None


def test_a_dead_worker_is_replaced(open_window):
    window = open_window(rules=ODD_AND_EVEN)
    solver = window.app.assistant.solver
    window.press("c")
    window.until(lambda: solver.process)
    first = solver.process
    first.kill()
    window.press("h")
    window.until(lambda: window.table.shown_move)
    window.press("d", "h")
    window.until(lambda: window.table.shown_move)
    assert solver.process is not first


def test_a_stopped_worker_is_replaced(open_window):
    window = open_window(rules=ODD_AND_EVEN)
    solver = window.app.assistant.solver
    window.press("c")
    window.answered()
    first = solver.process
    psutil.Process(first.pid).suspend()
    window.press("h")
    window.until(lambda: window.table.shown_move)
    assert solver.process is not first
    assert first.poll() is not None


def test_the_worker_starts_only_when_needed_and_ends_with_the_window(open_window):
    window = open_window(rules=ODD_AND_EVEN)
    window.press("d")
    assert window.app.assistant.solver.process is None
    window.press("h")
    window.answered()
    window.close()
    assert window.app.assistant.solver.process.wait(IDLE_SECONDS / 2) == 0


def test_the_outlook_is_given_on_request_or_live_and_counts_as_help(open_window):
    window = open_window(History(sample("odd-and-even-won").deal))
    assistant = window.app.assistant
    assert not (assistant.shows_outlook or window.session.game.helped)
    window.press("c")
    window.answered()
    assert (assistant.verdict, assistant.shows_outlook) == ("winnable", True)
    assert window.session.game.helped
    window.press("d")
    assert not assistant.shows_outlook
    window.session.change_settings(live_outlook=True)
    window.press("d")
    window.answered()
    assert (assistant.verdict, assistant.shows_outlook) == ("winnable", True)


@pytest.mark.parametrize("name", LOST_GAMES)
def test_a_lost_game_gets_a_notice_that_can_be_dismissed(open_window, name):
    window = open_window(sample(name))
    window.until(lambda: window.screen == "Lost")
    assert all(window.control(label).enabled for label in ("Undo", "Restart", "New deal"))
    window.press("escape")
    window.wait(1)
    assert window.screen == "Table"
    assert not results.tally(window.session.database, window.session.rules, False).played


@pytest.mark.parametrize("name", ["double-jane-won", "odd-and-even-won"])
def test_no_lost_notice_anywhere_on_the_way_to_a_win(open_window, name):
    history = sample(name)
    window = open_window(history, reduced_motion=True)
    window.press("escape")
    for cursor, position in enumerate(history.positions[:-1]):
        if not position.stock:
            window.session.go_to(cursor)
            window.step()
            window.answered()
            window.step()
            assert window.screen == "Table"


def test_rescue_goes_back_to_the_last_winnable_point_and_keeps_the_redo(open_window):
    history = gone_wrong()
    end, window = history.cursor, open_window(history)
    window.press("escape", "b")
    window.answered()
    assert solve(window.position).verdict == "winnable"
    assert solve(history.positions[history.cursor + 1]).verdict == "lost"
    assert window.table.shown_move == DRAW
    assert "What lost the game was drawing" in window.says
    window.press("return")
    assert len(history.moves) == end > history.cursor


def test_show_me_a_win_pauses_steps_and_is_not_the_players_win(open_window):
    window = open_window(sample("odd-and-even-won", 150))
    window.press("d", "ctrl+z", "s")
    window.answered()
    window.wait(1)
    window.press("space")
    window.wait(3)
    window.press("right")
    assert len(window.played) == 152
    window.use("take over")
    window.wait(3)
    assert len(window.played) == 152
    window.press("s", "up", "up")
    while not window.position.won:
        window.step(0.1)
    window.settle()
    assert window.app.top.headline == "Every card is home"
    assert results.tally(window.session.database, ODD_AND_EVEN, False).won == 0


def test_review_marks_the_turning_point_and_changes_nothing(open_window):
    history = gone_wrong()
    end, window = history.cursor, open_window(history)
    window.press("escape", "c")
    window.answered()
    window.press("escape", "v")
    window.answered()
    review = window.app.top
    assert 20 <= review.turn == review.board.cursor < end
    window.press("home", "right")
    assert review.board.cursor == 1
    window.use("timeline")
    assert abs(review.board.cursor - end / 2) <= 1
    window.press("escape")
    assert history.cursor == end


def test_send_all_home_is_one_undo(open_window):
    window = open_window(History(sample("odd-and-even-fits-both").deal))
    window.press("a")
    assert len(window.position.home) > 7
    window.press("ctrl+z")
    assert window.played == []
