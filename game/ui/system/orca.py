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
        # Orca reads all the labels in each group that the focus enters, however deep they lie.
        nodes = [n._replace(kind="PARAGRAPH") if n.kind == "LABEL" else n for n in nodes]
        left, self._focus = {self._focus: self._news}, focus
        if focus not in left:
            # It passes over a group's description, and the name of a group of list items.
            unsaid = group.name if focused.kind == "LIST_ITEM" else group.description
            parts = unsaid if group.key != self._group else "", focused.description, news
            self._group, self._news = group.key, _joined(parts)
            # What loses the focus must not change until it has.
            yield _described(nodes, left | {focus: self._news})
        elif news:
            self._news = f"{news} " if news == self._news else news  # only a change is spoken
        yield _described(nodes, {focus: self._news})


def _joined(parts: tuple[str, ...]) -> str:
    return " ".join(f"{part}." if part[-1].isalnum() else part for part in parts if part)


def _described(nodes: list[Node], words: dict[str, str]) -> list[Node]:
    return [n._replace(description=words[n.key]) if words.get(n.key) else n for n in nodes]
