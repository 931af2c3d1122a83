"""Why a move is not allowed."""

from game.model.cards import suit_of
from game.model.refusals import Bar, Refusal
from game.words.language import _, later
from game.words.names import label, rank_label

_SENTENCES = {
    Bar.STAYS_HOME: later("A card on a foundation stays there."),
    Bar.NO_CARD: later("There is no card there."),
    Bar.COVERED_IN_WASTE: later("Only the top card of the waste plays."),
    Bar.COVERED: later("Only the top card of a pile plays."),
    Bar.NOT_A_RUN: later("Only a run that descends in one suit moves together."),
    Bar.ALREADY_THERE: later("Those cards are already there."),
    Bar.ONTO_STOCK_OR_WASTE: later("Nothing can be put on the stock or the waste."),
    Bar.ONE_AT_A_TIME: later("A foundation takes one card at a time."),
    Bar.STARTS_WITH_AN_ACE: later("A foundation starts with an Ace."),
    Bar.FOUNDATION_COMPLETE: later("That foundation is complete."),
    Bar.FOUNDATION_NEEDS: later("That foundation needs the {wanted}, not the {card}."),
    Bar.SPACE_FOR_A_KING: later("An empty pile takes only a King, or a run headed by one."),
    Bar.NOTHING_ON_AN_ACE: later("Nothing goes on an Ace."),
    Bar.WRONG_RANK: later("The {top} takes any {rank}, not the {card}."),
    Bar.RESERVE_FILLS_ITSELF: later("The reserve fills itself: cards play only to a foundation."),
    Bar.NO_BUILDING: later("Nothing goes on these piles: cards play only to a foundation."),
    Bar.STOCK_EMPTY: later("The stock is empty."),
    Bar.STOCK_TURNS_ONTO_WASTE: later("The stock only turns onto the waste."),
    Bar.NO_REDEAL: later("This game goes through the stock once: there is no redeal."),
    Bar.REDEAL_USED: later("The one redeal has been used."),
    Bar.REDEAL_TOO_SOON: later("A redeal waits until the stock is empty."),
    Bar.NOTHING_TO_REDEAL: later("A redeal needs a card in the waste."),
    Bar.STRICT: later("Strict game: the {card} can be played, so the stock must wait."),
}
_FOR_SUIT = (
    later("That foundation is for clubs."),
    later("That foundation is for diamonds."),
    later("That foundation is for hearts."),
    later("That foundation is for spades."),
)


def say_refusal(refusal: Refusal) -> str:
    bar, _pile, card, top, wanted = refusal
    cards = {"card": card, "top": top, "wanted": wanted}
    names = {name: label(one) for name, one in cards.items() if one is not None}
    if wanted is not None:
        if bar is Bar.FOUNDATION_OF_ANOTHER_SUIT:
            return _(_FOR_SUIT[suit_of(wanted)])
        names["rank"] = rank_label(wanted)
    return _(_SENTENCES[bar]).format_map(names)
