"""The notice for a game with no way on."""

from typing import ClassVar

from game.ui.app import App
from game.ui.screens.ending import Ending
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box


class Lost(Ending):
    size = (542, 208)
    offers: ClassVar = {
        "undo": "Undo",
        "restart": "Restart",
        "review": "Review",
        "new": "New deal",
        "rescue": "Rescue",
    }

    def __init__(self, app: App) -> None:
        super().__init__(app, "Rescue")
        shuttles = app.session.position.legal_moves()
        self.title = "No useful move is left" if shuttles else "No moves are left"

    def fill(self, form: Form, body: Box) -> None:
        position = self.app.session.position
        form.paragraph(
            f"This game is lost, with {len(position.home)} of {position.rules.card_count} cards "
            "home. Rescue goes back to the last point at which it is known to be winnable.",
            body,
        )
        self.offer(form, body)
