"""Actions of several steps: those that ask first, or wait for the solver."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.model.faults import BadInputError
from game.play.dealing import opened_game
from game.play.opening import Opening
from game.play.words import counted, name_move
from game.storage.files import read_game
from game.storage.saves import SavedGame
from game.ui import screens
from game.ui.system.keys import key_label
from game.words.faults import say_fault
from game.words.names import title_of

if TYPE_CHECKING:
    from game.ui.app import App

_LONG_GAME = 30  # moves


def begin(app: "App", game: SavedGame, agreed: SavedGame | None = None) -> None:
    """Put `game` on the table, asking first if it would end a started one other than `agreed`."""

    def go_ahead() -> None:
        app.session.begin(game)
        app.return_to_table()

    app.session.sync()
    before = app.session.saved(game.slot)
    if before is None or before is agreed or not before.at_stake:
        go_ahead()
        return
    name = f"daily deal of {before.day}" if before.day else "game"
    if app.session.has_game and before is not app.session.game:
        name += ", which is not on the table just now,"
    text = (
        f"Your {title_of(before.history.deal.rules)} {name} is "
        f"{counted(before.history.cursor, 'move')} in. Leaving it counts as a loss."
    )
    screens.confirm(app, "Leave the game in progress?", text, "Leave it", go_ahead)


def open_on(app: "App", opening: Opening) -> None:
    session = app.session
    if game := opening.new_game(session.database):
        if before := session.saved(game.slot):
            session.resume(before)
        begin(app, game)
    elif opening.rules:
        session.switch_to(opening.rules)
    elif not session.resume_last():
        screens.show(app, "chooser")
    if opening.complaint:
        refuse_file(app, opening.complaint)


def open_file(app: "App", path: Path) -> None:
    try:
        begin(app, opened_game(read_game(path)))
    except BadInputError as error:
        refuse_file(app, say_fault(error))


def refuse_file(app: "App", cause: str) -> None:
    screens.tell(app, "That file cannot be opened", cause)


def restart(app: "App") -> None:
    """Asks first if a slip of the mouse could cost a long game."""

    def go_ahead() -> None:
        app.session.go_to(0)
        app.table.say(f"Back at the deal. {key_label('ctrl+end')} redoes every move.")

    history = app.session.history
    if history.cursor < _LONG_GAME or history.position.won or app.assistant.verdict == "lost":
        go_ahead()
        return
    text = (
        f"This takes back {counted(history.cursor, 'move')}. "
        "Redo keeps them only until you play something new."
    )
    screens.confirm(app, "Start this deal again?", text, "Restart", go_ahead)


def copy_deal_number(app: "App") -> None:
    number = app.session.history.deal.number
    pygame.scrap.put_text(str(number))
    app.table.say(f"Deal number {number} is on the clipboard.")


def send_all_home(app: "App") -> None:
    if not app.session.send_all_home():
        app.table.refuse("No card can go to a foundation.")


def show_a_win(app: "App") -> None:
    def start() -> None:
        if app.assistant.winning_move:
            app.table.keyboard.active = False  # the keys now work the demonstration
            app.table.demonstration.start()
        elif app.assistant.verdict == "lost":
            app.table.refuse(
                "This cannot be won from here. Rescue (B) goes back to where it could."
            )
        else:
            app.table.refuse("No win was found in time. That does not mean that there is none.")

    app.assistant.request("line", start)


def rescue(app: "App") -> None:
    def go_back() -> None:
        turn, history = app.assistant.turn, app.session.history
        assert turn
        if turn.cursor is None:
            proved = "This deal could never be won."
            app.table.refuse(proved if turn.proved else "Could not find a point that is winnable.")
        elif turn.cursor == history.cursor:
            app.table.say("No rescue is needed: this can still be won from here.", "life-buoy")
        else:
            back = f"Went back {counted(history.cursor - turn.cursor, 'move')}"
            mistake = history.moves[turn.cursor]
            app.session.go_to(turn.cursor)
            if turn.proved:
                what = name_move(history.position, mistake)
                app.table.point_out(mistake, f"{back}. What lost the game was {what}.")
            else:
                app.table.say(
                    f"{back}, to the last point that is known to be winnable.", "life-buoy"
                )

    app.assistant.request("turn", go_back)
