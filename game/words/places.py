"""Piles, and what lies in them."""

from game.model.moves import STOCK, WASTE
from game.model.position import Position
from game.model.rules import Rules
from game.words.language import _, ngettext
from game.words.names import label, number


def name_pile(rules: Rules, pile: str) -> str:
    if pile in (STOCK, WASTE):
        return _("Stock") if pile == STOCK else _("Waste")
    for piles, name in (
        (rules.tableau, _("Pile {n}")),
        (rules.reserve, _("Reserve {n}")),
        (rules.foundations, _("Foundation {n}")),
    ):
        if pile in piles:
            return name.format(n=piles.index(pile) + 1)
    raise KeyError(pile)


def stock_facts(position: Position) -> list[str]:
    cards, redeals = len(position.stock), position.redeals_left
    facts = [ngettext("{n} left", "{n} left", cards).format(n=cards) if cards else _("Empty")]
    if redeals:
        facts.append(ngettext("{n} redeal", "{n} redeals", redeals).format(n=redeals))
    elif position.rules.redeals:
        facts.append(_("no redeal"))
    return facts


def caption(position: Position, pile: str) -> str:
    if pile == STOCK:
        return " · ".join(stock_facts(position))
    return " · ".join([_("Waste"), *([number(len(position.waste))] if position.waste else [])])


def describe_place(position: Position, pile: str, count: int) -> str:
    """What has the keyboard's focus: the card `count` from the top of `pile`."""
    cards, wanted = position.pile(pile), position.wants(pile)
    facts = {"pile": name_pile(position.rules, pile)}
    if pile == STOCK:
        return _("{pile}: {facts}.").format(facts=", ".join(stock_facts(position)), **facts)
    if cards:
        facts |= {"card": label(cards[-count]), "top": label(cards[-1])}
    if position.rules.is_foundation(pile) and len(wanted) == 1:
        facts["wanted"] = label(wanted[0])
        sentence = (
            _("{pile}: {card}, needs the {wanted}.")
            if cards
            else _("{pile}: empty, needs the {wanted}.")
        )
    elif not cards:
        sentence = _("{pile}: empty.")
    elif count == 1:
        sentence = _("{pile}: {card}.")
    elif count <= position.liftable(pile):
        sentence = _("{pile}: a run from {card} to {top}.")
    else:
        sentence = _("{pile}: {card}, covered.")
    return sentence.format_map(facts)


def say_holding(cards: bytes) -> str:
    sentence = _("Holding the {card} run.") if len(cards) > 1 else _("Holding the {card}.")
    return sentence.format(card=label(cards[0]))
