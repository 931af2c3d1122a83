from datetime import date

import pytest

from game.games.catalogue import DOUBLE_JANE, ODD_AND_EVEN
from game.games.deal_lists import LEVELS, level_deals
from game.model.history import DEMONSTRATION, Deal, History
from game.model.moves import DRAW, REDEAL
from game.play.dealing import daily_game, daily_streak, fresh_game, opened_game
from game.play.session import Session
from game.storage import results
from game.storage.database import Database
from game.storage.saves import SavedGame
from tests.support.positions import sample

WON = sample("odd-and-even-won")


@pytest.fixture
def launch(home):
    sessions = []

    def launch_(deal=None):
        session = Session(Database(home), lambda: 0)
        sessions.append(session)
        if deal:
            session.begin(SavedGame(History(deal)))
        else:
            session.resume_last()
        return session

    yield launch_
    for session in sessions:
        session.database.close()


def win(session):
    while not session.position.won:
        session.play(WON.moves[session.history.cursor])


def record(session, strict=False):
    tally = results.tally(session.database, ODD_AND_EVEN, strict)
    return tally.played, tally.won


def test_a_win_is_counted_once(launch):
    session = launch(WON.deal)
    win(session)
    session.undo()
    session.redo()
    session = launch()
    session.go_to(0)
    win(session)
    session.deal(ODD_AND_EVEN)
    assert record(session) == (1, 1)


def test_only_leaving_a_started_game_is_a_loss(launch):
    session = launch(WON.deal)
    session.deal(ODD_AND_EVEN)
    session.play(DRAW)
    session = launch()
    session.go_to(0)
    session.switch_to(DOUBLE_JANE)
    session.switch_to(ODD_AND_EVEN)
    assert record(session) == (0, 0)
    session.deal(ODD_AND_EVEN)
    assert record(session) == (1, 0)


def test_help_strictness_and_streaks_are_told_apart(launch):
    for helped in (False, True):
        session = launch(WON.deal)
        if helped:
            session.accept_help()
        win(session)
    for deal in (WON.deal, Deal.numbered(ODD_AND_EVEN, 2, strict=True), WON.deal):
        session = launch(deal)
        session.play(session.position.legal_moves()[0])
    tally = results.tally(session.database, ODD_AND_EVEN, False)
    assert (tally.played, tally.unaided.total, tally.helped.total) == (3, 1, 1)
    assert (tally.streak, tally.best_streak, tally.unaided.fewest_moves) == (0, 2, 254)
    assert record(session, strict=True) == (1, 0)


def test_a_game_from_a_file_sets_no_record_and_a_won_one_is_no_win(launch):
    session = launch()
    session.begin(opened_game(sample("odd-and-even-won")))
    session.undo()
    win(session)
    assert record(session) == (0, 0)
    session.begin(opened_game(sample("odd-and-even-won", 200)))
    win(session)
    assert results.tally(session.database, ODD_AND_EVEN, False).helped == (1, None, None)


@pytest.mark.parametrize(("shown", "wins"), [(254, 0), (240, 0), (20, 1)])
def test_a_game_that_the_program_played_is_not_a_win(launch, shown, wins):
    session = launch(WON.deal)
    for move in WON.moves[:shown]:
        session.play(move, DEMONSTRATION)
    session.undo()
    win(session)
    assert record(session)[1] == wins


def test_undo_and_redo_across_a_redeal_and_a_relaunch(launch):
    session = launch(Deal.numbered(ODD_AND_EVEN, 3))
    for move in [DRAW] * 95 + [REDEAL] + [DRAW] * 3:
        session.play(move)
    expected = session.position
    for _ in range(4):
        session.undo()
    session = launch()
    for _ in range(4):
        session.redo()
    assert session.position == expected
    assert session.position.redeals_left == 0


def test_one_undo_takes_back_automatic_moves_and_they_stay_back(launch):
    session = launch(Deal.numbered(DOUBLE_JANE, 5))
    session.play(DRAW)
    assert session.position.home
    session.undo()
    assert session.history.cursor == launch().history.cursor == 0


def test_two_windows_count_a_game_once_and_a_win_beats_the_loss(launch):
    first = launch(WON.deal)
    first.play(DRAW)
    second = launch()
    second.deal(ODD_AND_EVEN)
    assert record(first) == (1, 0)
    win(first)
    second.deal(ODD_AND_EVEN)
    assert record(first) == (1, 1)


def test_a_window_takes_on_what_another_played(launch):
    first = launch(WON.deal)
    first.play(DRAW)
    second = launch()
    second.play(DRAW)
    first.run_clock(True)
    first.run_clock(False)
    first.sync()
    assert first.history.cursor == launch().history.cursor == 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [DOUBLE_JANE, ODD_AND_EVEN], ids=lambda rules: rules.key)
def test_no_deal_repeats_in_a_thousand(launch, rules, level):
    database = launch().database
    dealt = {fresh_game(database, rules, level, False).history.deal.number for _ in range(1000)}
    assert len(dealt) == 1000
    assert dealt <= set(level_deals(rules, level))


def test_the_daily_deal_is_saved_beside_the_ordinary_game(launch):
    session = launch(WON.deal)
    session.play(DRAW)
    session.begin(daily_game(ODD_AND_EVEN, date(2027, 3, 1)))
    session = launch()
    assert session.game.day == "2027-03-01"
    session.switch_to(ODD_AND_EVEN)
    assert (session.history.cursor, record(session)) == (1, (0, 0))


def test_a_daily_win_marks_its_day_and_the_streak_waits_for_today(launch):
    session = launch()
    session.begin(SavedGame(History(WON.deal), day="2027-02-28"))
    win(session)
    days = results.days_won(session.database, ODD_AND_EVEN) | {"2027-02-27", "2027-02-25"}
    streaks = [daily_streak(days, date(2027, *day)) for day in ((2, 28), (3, 1), (3, 2))]
    assert streaks == [2, 2, 0]


def test_a_window_with_no_game_yet_does_not_deal_over_another_windows(launch):
    first = launch()
    assert first.saved(ODD_AND_EVEN.key) is None
    launch(WON.deal).play(DRAW)
    first.switch_to(ODD_AND_EVEN)
    assert (first.history.cursor, record(first)) == (1, (0, 0))


def test_time_spent_in_another_window_is_kept(launch):
    first = launch(WON.deal)
    first.play(DRAW)
    second = launch()
    second.game.seconds = 600
    second.run_clock(True)
    second.run_clock(False)
    first.sync()
    first.play(DRAW)
    assert launch().game.seconds == 600
