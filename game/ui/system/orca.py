"""A tree reshaped for Orca, so that it says everything, and says it once."""

from collections.abc import Iterator

from game.ui.system.nodes import Node


class Orca:
    """Older versions ignore a live label, but all speak the description of what has the focus."""

    def __init__(self) -> None:
        self._focus = self._group = self._news = ""

    def trees(self, root: Node, focus: str, news: str) -> Iterator[list[Node]]:
        nodes = list(root.walk())
        group, focused = next((n, c) for n in nodes for c in n.children if c.key == focus)
        # Orca reads a screen's labels as the focus enters it, and the news has them already.
        loose = {n.key for screen in root.children for n in screen.children if n.kind == "LABEL"}
        nodes = [n._replace(kind="PARAGRAPH") if n.key in loose else n for n in nodes]
        left, self._focus = {self._focus: self._news}, focus
        if focus not in left:
            # It passes over the name of a group of list items.
            entered = focused.kind == "LIST_ITEM" and group.key != self._group
            parts = group.name if entered else "", focused.description, news
            self._group, self._news = group.key, ". ".join(filter(None, parts))
            # What loses the focus must not change until it has.
            yield _described(nodes, left | {focus: self._news})
        elif news:
            self._news = f"{news} " if news == self._news else news  # only a change is spoken
        yield _described(nodes, {focus: self._news})


def _described(nodes: list[Node], words: dict[str, str]) -> list[Node]:
    return [n._replace(description=words[n.key]) if words.get(n.key) else n for n in nodes]
