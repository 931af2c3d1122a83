"""The coach's goals and reasons."""

from enum import Enum

from game.solver.answers import Plan, Reason
from game.words import jane_reasons, odd_and_even_reasons
from game.words.language import _, ngettext
from game.words.names import label, rank_label

# {0}, {1} and so on are the reason's cards, {rank0} a card's rank alone, and {n} its number.
# A pair is the singular and the plural, by that number.
SENTENCES: dict[Enum, str | tuple[str, str]] = {
    **jane_reasons.SENTENCES,
    **odd_and_even_reasons.SENTENCES,
}


def say_reason(reason: Reason) -> str:
    kind, cards, number = reason
    entry = SENTENCES[kind]
    template = _(entry) if isinstance(entry, str) else ngettext(*entry, number)
    ranks = {f"rank{place}": rank_label(card) for place, card in enumerate(cards)}
    return template.format(*map(label, cards), n=number, **ranks)


def say_goal(plan: Plan) -> str:
    """What the plan is for and how long it is: `Empty a pile for the K♦: 8 moves`."""
    count = len(plan.hints)
    if count == 1:
        return say_reason(plan.goal)
    template = ngettext("{goal}: {n} move", "{goal}: {n} moves", count)
    return template.format(goal=say_reason(plan.goal), n=count)
