"""What the coach says in the Odd and Even family."""

from enum import Enum

from game.solver.odd_and_even.kinds import Goal, Why
from game.words.language import later, plural_later

SENTENCES: dict[Enum, str | tuple[str, str]] = {
    Goal.SEND_HOME: later("Send the {0} home"),
    Goal.BRING_IN: later("Bring the {0} into the reserve"),
    Goal.DIG: later("Dig down to the {0}"),
    Goal.FIND_A_FIT: later("Look for a card that fits"),
    Goal.WAIT: later("Wait for a better card"),
    Goal.SECOND_PASS: later("Start the second pass"),
    Goal.FINISH: later("Send the last cards home"),
    Why.NOTHING_FITS: later("Nothing fits, so draw a card."),
    Why.HOLD_BLIND: later(
        "Draw, and hold the {0} until you can see which card would take its place."
    ),
    Why.HOLD_FAR: plural_later(
        "Draw, and hold the {0}: playing it pulls in the {1}, which waits for {n} missing card.",
        "Draw, and hold the {0}: playing it pulls in the {1}, which waits for {n} missing cards.",
    ),
    Why.HOLD_TWIN: later(
        "Draw, and hold the {0}: playing it pulls in the {1}, and the reserve has the other {2}."
    ),
    Why.HOLD_BURIED: later(
        "Draw, and hold the {0}: playing it pulls in the {1}, which waits for the buried {2}."
    ),
    Why.HOLD_LAST: later(
        "Draw, and hold the {0}: no other card fits, and the {1} would be stuck in its place."
    ),
    Why.HOLD_FOR_BETTER: later(
        "Draw, and hold the {0}: save its place for a card that needs it more than the {1}."
    ),
    Why.LEAVE_FOR_RESERVE: later(
        "Draw, and leave the {0}: the {1} in the reserve can go there instead."
    ),
    Why.LEAVE_FOR_TWIN: later(
        "Draw, and leave the {0} for now: its twin may need to go there first."
    ),
    Why.CAN_WAIT: later("Draw: the {0} fits, but the game can be won by playing it later."),
    Why.REDEAL: later("Turn the waste over. Its cards come again in the same order."),
    Why.REDEAL_HOLDING: later("Turn the waste over, and keep the {0} to play in the second pass."),
    Why.STRICT: later("Play the {0}: a strict game holds nothing back."),
    Why.SHORTER_PILE: later("Play the {0} on the shorter pile, where more cards can follow it."),
    Why.WING_BEFORE_TWIN: later(
        "Play the {0} from the wing rather than its twin: it uncovers the {1}."
    ),
    Why.UNCOVERS: later("Play the {0}: it uncovers the {1}, which also fits."),
    Why.MAKES_WAY: later("Play the {0}: it makes way for the {1}."),
    Why.COSTS_NO_PLACE: later(
        "Play the {0}: it goes home without pulling a card into the reserve."
    ),
    Why.PULL_FITS: later("Play the {0} to pull in the {1}, which then fits."),
    Why.PULL_READY: later("Play the {0} to pull in the {1}: no card that it waits for is missing."),
    Why.PULL_TO_DIG: later("Play the {0} to pull in the {1} and dig down to the {2}."),
    Why.PULL_NEAR: plural_later(
        "Play the {0} to pull in the {1}, which waits for only {n} missing card.",
        "Play the {0} to pull in the {1}, which waits for only {n} missing cards.",
    ),
    Why.PULL_FOR_SECOND_PASS: later(
        "Play the {0} to pull in the {1} and have it at hand for the second pass."
    ),
    Why.PULL_BEFORE_BURIED: later(
        "Play the {0} to pull in the {1} before it is buried: it will not come round again."
    ),
    Why.PULL_AT_THE_END: later("Play the {0} to pull in the {1}: there is nothing left to draw."),
    Why.NOTHING_TO_HOLD_FOR: later("Play the {0}: there is nothing to gain by holding it back."),
}
