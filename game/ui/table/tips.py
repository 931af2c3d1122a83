"""The tip on the table: one at a time, and looked for only when something has happened."""

from game.model.position import Position
from game.play.lessons import take_offer
from game.play.session import Session
from game.play.tips import take_tip
from game.ui.screen import NEVER
from game.words.language import later

_SECONDS = 12
_OFFER = later("A few habits decide most games. Each has a lesson of a minute or two.")


class Tips:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.text: str | None = None
        self.offers_lessons = False
        self._may_offer = False
        self._until = 0.0
        self._checked: Position | None = None

    def dismiss(self) -> None:
        self.text = None

    def start_afresh(self) -> None:
        self.text, self._until = None, 0
        self._may_offer = not self._session.history.can_undo

    def update(self, now: float) -> None:
        if now >= self._until and (self.text or self._checked is not self._session.position):
            self._checked = self._session.position
            self.text, self.offers_lessons = take_tip(self._session), False
            if self._may_offer and not self.text:
                self._may_offer, self.offers_lessons = False, take_offer(self._session)
                self.text = _OFFER if self.offers_lessons else None
            self._until = now + _SECONDS * (bool(self.text) + self.offers_lessons)

    def rest(self, now: float) -> float:
        return self._until - now if self.text else NEVER
