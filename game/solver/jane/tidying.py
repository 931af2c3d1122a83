"""Cuts the idle shuffles out of a line."""

from collections.abc import Iterable

from game.solver.jane.steps import DRAW_STEP, Step
from game.solver.jane.tables import HOME, WASTE


def tidied(steps: Iterable[Step], strict: bool) -> list[Step]:
    """Cards that move twice go straight to the second place, if the stop served no purpose."""
    line: list[Step] = []
    for step in steps:
        source, target, count = step
        arrival = None if source <= WASTE else _last_use(line, source, strict)
        if arrival is not None and line[arrival][1] == source and line[arrival][2] >= count:
            origin, _, arrived = line[arrival]
            part_goes_back = arrived > count and origin == target
            if _last_use(line, origin, strict) == arrival and not part_goes_back:
                del line[arrival]
                if origin != target:
                    line.append((origin, target, count))
                if arrived > count:  # the rest of their run can move afterwards
                    line.append((origin, source, arrived - count))
                continue
            unused = target != HOME and _last_use(line[arrival:], target, strict) is None
            if unused and arrived == count:
                line[arrival] = origin, target, count
                continue
        line.append(step)
    return line


def _last_use(line: list[Step], pile: int, strict: bool) -> int | None:
    """The last step that depends on `pile`. A strict draw depends on every pile."""
    for index in reversed(range(len(line))):
        step = line[index]
        if step[0] == pile or step[1] == pile or (strict and step == DRAW_STEP):
            return index
    return None
