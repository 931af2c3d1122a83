"""Orca speaks the description of what has the focus, as it gets the focus and when it changes."""

from pygame import Rect

from game.ui.system.nodes import Node
from game.ui.system.orca import Orca

BOX = Rect(0, 0, 9, 9)
CARDS = Node("low", "LIST_ITEM", "", BOX, description="under"), Node("top", "LIST_ITEM", "", BOX)
SCREEN = Node("screen", "GROUP", "", BOX, (Node("pile", "GROUP", "Pile 1", BOX, CARDS),))
ROOT = Node("window", "WINDOW", "", BOX, (SCREEN,))


def described(orca, focus, news=""):
    trees = orca.trees(ROOT, focus, news)
    return [{node.key: node.description for node in tree if node.description} for tree in trees]


def test_a_pile_is_named_only_as_the_focus_enters_it():
    orca = Orca()
    assert described(orca, "top")[-1]["top"] == "Pile 1."
    assert described(orca, "low")[-1] == {"low": "under."}


def test_the_same_news_twice_is_still_a_change():
    orca = Orca()
    described(orca, "top")
    first, second, after = (described(orca, "top", news)[-1]["top"] for news in ("No.", "No.", ""))
    assert first != second == after and second.strip() == "No."


def test_what_loses_the_focus_keeps_its_words_until_it_has():
    orca = Orca()
    described(orca, "low")
    described(orca, "low", "News.")
    assert [tree["low"] for tree in described(orca, "top")] == ["News.", "under"]
