"""Help from the solver: what the player has asked for, and what is known so far."""

from collections.abc import Callable
from typing import Any, Literal

from game.model.history import History
from game.model.moves import Move
from game.model.position import Position
from game.play.session import Session
from game.solver.advice import Advice
from game.solver.questions import Question, Turn
from game.solver.remote import RemoteSolver
from game.solver.strategy import Hint, Solution, Verdict

Wish = Literal["hint", "outlook", "line", "turn"]


class Assistant:
    """A wish belongs to one position, and lapses when the table changes."""

    def __init__(self, session: Session, wake: Callable[[], object]) -> None:
        self.session = session
        self.solver = RemoteSolver(wake)
        self.wish: Wish | None = None
        self.turn: Turn | None = None
        self._then: Callable[[], None] = lambda: None
        self._history: History | None = None
        self._position: Position | None = None
        self._advice: Advice | None = None
        self._no_advice: Position | None = None
        self._line: dict[Position, Move] = {}
        self._verdicts: dict[Position, Verdict] = {}
        self._shuttles: bool | None = False
        self._turn_question: Question | None = None
        self._outlook_asked = False
        self._broken = False

    def request(self, wish: Wish, then: Callable[[], None] = lambda: None) -> None:
        """Call `then` once the answer is in, which may be at once."""
        self._notice_change()
        self.session.accept_help()
        self.wish, self._then, self._broken = wish, then, False
        self._outlook_asked |= wish == "outlook"
        self.update()

    def withdraw(self) -> None:
        self.wish = None

    @property
    def hint(self) -> Hint | None:
        return self._advice.hint_for(self.session.position) if self._advice else None

    @property
    def winning_move(self) -> Move | None:
        return self._line.get(self.session.position)

    @property
    def verdict(self) -> Verdict | None:
        position = self.session.position
        if position in self._line or position.won:
            return "winnable"
        return "lost" if self.stuck else self._verdicts.get(position)

    @property
    def stuck(self) -> bool:
        """No move is left, or cards can only shuttle."""
        return bool(self._shuttles) and self._position is self.session.position

    @property
    def shows_outlook(self) -> bool:
        wanted = self._outlook_asked or self.session.settings.live_outlook
        return wanted and not self.session.position.won

    def update(self) -> bool:
        """Collect any answer and put the next question. Says whether there is news to show."""
        self._notice_change()
        answer = self.solver.poll()
        if answer:
            self._learn(*answer)
        question = self._wished_question()
        if self.wish and question is None:
            self.wish = None
            self._then()
            self.update()
            return True
        question = question or self._standing_question()
        if question != self.solver.question:
            self.solver.ask(question)
        return answer is not None

    def _notice_change(self) -> None:
        history = self.session.history
        if history is not self._history:
            self._history, self._advice, self._line, self._verdicts = history, None, {}, {}
        position = history.position
        if position is not self._position:
            self._position = position
            self.wish = self.turn = self._turn_question = None
            self._outlook_asked = False
            if position.stock or position.won or position.can_advance():
                self._shuttles = False
            else:
                self._shuttles = None if position.legal_moves() else True

    def _wished_question(self) -> Question | None:
        history, position = self.session.history, self.session.position
        if self.wish == "hint" and not self.hint and self._no_advice != position:
            return Question("advise", position)
        if self.wish in ("outlook", "line") and self.verdict is None:
            return Question("solve", position)
        if self.wish == "turn" and self.turn is None:
            if self._turn_question is None:
                doubtful = range(self._last_known_win() or 0, history.cursor + 1)
                stops = tuple(filter(history.is_stop, doubtful))
                opening = history.positions[0]
                self._turn_question = Question("turn", opening, tuple(history.played), stops)
            return self._turn_question
        return None

    def _standing_question(self) -> Question | None:
        if self._broken:
            return None
        if self._shuttles is None:
            return Question("shuttles", self.session.position)
        if self.shows_outlook:
            self.session.accept_help()
            if self.verdict is None:
                return Question("solve", self.session.position)
        return None

    def _learn(self, question: Question, reply: Any) -> None:
        position = question.position
        if isinstance(reply, Exception):
            self.wish, self._broken = None, True
            raise reply
        if question.topic == "advise":
            self._advice = Advice(position, reply)
            self._no_advice = None if reply else position
        elif question.topic == "solve":
            self._learn_solution(position, reply)
        elif question.topic == "shuttles" and position is self._position:
            self._shuttles = reply
        elif question is self._turn_question:
            self._learn_turn(reply)

    def _learn_turn(self, turn: Turn) -> None:
        if turn.cursor is None:
            known = self._last_known_win()
            self.turn = turn if known is None else Turn(known, (), proved=False)
        else:
            self.turn = turn
            position = self.session.history.positions[turn.cursor]
            self._learn_solution(position, Solution("winnable", turn.line))

    def _last_known_win(self) -> int | None:
        history = self.session.history
        earlier = filter(history.is_stop, range(history.cursor, -1, -1))
        return next((n for n in earlier if history.positions[n] in self._line), None)

    def _learn_solution(self, position: Position, solution: Solution) -> None:
        if solution.verdict != "winnable":
            self._verdicts[position] = solution.verdict
            return
        self._line = {}
        for move in solution.moves:
            self._line[position] = move
            position = position.play(move)
