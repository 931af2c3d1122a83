"""The lists of winnable deals, and the tool that makes them."""

import zlib
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.games import declaration
from game.games.catalogue import GAMES, ODD_AND_EVEN
from game.games.deal_lists import DAILY, LEVELS, daily_deal, level_deals
from game.model.history import Deal
from game.model.rules import Rules
from game.solver.solve import solve
from tools import grade_deals

each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


@each_game
def test_lists_are_long_and_share_no_deal(rules: Rules) -> None:
    assert all(len(level_deals(rules, level)) >= 1000 for level in LEVELS)
    listed = [deal for name in (*LEVELS, DAILY) for deal in level_deals(rules, name)]
    assert len(set(listed)) == len(listed)


@each_game
def test_no_daily_deal_repeats_within_two_years(rules: Rules) -> None:
    days = [date(2027, 1, 1) + timedelta(days) for days in range(732)]
    assert len({daily_deal(rules, day) for day in days}) == len(days)
    assert {daily_deal(rules, date.min), daily_deal(rules, date.max)} <= {
        *level_deals(rules, DAILY)
    }


@pytest.mark.parametrize(("rules", "deal", "checksum"), [(ODD_AND_EVEN, 1009694, 102956519)])
def test_the_daily_deals_never_change(rules: Rules, deal: int, checksum: int) -> None:
    assert daily_deal(rules, date(2027, 1, 1)) == deal
    assert zlib.crc32(repr(level_deals(rules, DAILY)).encode()) == checksum


@each_game
@pytest.mark.parametrize("name", [*LEVELS, DAILY])
def test_a_listed_deal_is_won(rules: Rules, name: str) -> None:
    opening = Deal.numbered(rules, level_deals(rules, name)[0]).opening()
    assert solve(opening, seconds=60).verdict == "winnable"


def test_grading_ranks_by_wins_skips_the_unsolved_and_resumes(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(declaration, "ASSETS", tmp_path)
    monkeypatch.setattr(grade_deals, "LEVEL_SIZE", 2)
    monkeypatch.setattr(grade_deals, "DAILY_SIZE", 1)
    cache = tmp_path / "cache"
    grader = grade_deals.Grader(ODD_AND_EVEN, cache)
    grader.known[f"odd-and-even {grade_deals.FIRST_DEAL} winnable"] = False
    lists = grade_deals.build(grader, 8)
    listed = sorted(deal for deals in lists.values() for deal in deals)
    assert listed == [grade_deals.FIRST_DEAL + n for n in range(1, 8)]
    easy, medium, hard = (list(map(grader.wins, lists[level])) for level in LEVELS)
    assert min(easy) >= max(medium) and min(medium) >= max(hard)

    assert grade_deals.Grader(ODD_AND_EVEN, cache).known.items() <= grader.known.items()
    assert len(grade_deals.Grader(ODD_AND_EVEN, cache).known) == len(grader.known) - 1
