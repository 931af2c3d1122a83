"""Help from the solver: what the player has asked for, and what is known so far."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from game.model.history import History
from game.model.moves import Move
from game.model.position import Position
from game.play.session import Session
from game.solver.advice import Advice
from game.solver.answers import Hint, Plan, Solution, Turn, Verdict
from game.solver.protocol import SolverError
from game.solver.questions import Advise, Answer, FindTurn, OnlyShuttles, Question, Solve
from game.solver.remote import RemoteSolver

Wish = Literal["hint", "outlook", "line", "turn"]
_Ask = Callable[[], None]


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
        self._turn_question: FindTurn | None = None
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
        try:
            answered = self.solver.poll()
        except SolverError:
            self.wish, self._broken = None, True
            raise
        ask = self._wished_question()
        if self.wish and ask is None:
            self.wish = None
            self._then()
            self.update()
            return True
        if ask := ask or self._standing_question():
            ask()
        else:
            self.solver.cancel()
        return answered

    def _asking(self, question: Question[Answer], then: Callable[[Answer], None]) -> _Ask:
        def ask() -> None:
            asked = self.solver.question
            if (type(asked), asked) != (type(question), question):
                self.solver.ask(question, then)

        return ask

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

    def _wished_question(self) -> _Ask | None:
        history, position = self.session.history, self.session.position
        if self.wish == "hint" and not self.hint and self._no_advice != position:
            return self._asking(Advise(position), partial(self._learn_plan, position))
        if self.wish in ("outlook", "line") and self.verdict is None:
            return self._asking(Solve(position), partial(self._learn_solution, position))
        if self.wish == "turn" and self.turn is None:
            if self._turn_question is None:
                opening, earliest = history.positions[0], self._last_known_win() or 0
                self._turn_question = FindTurn(opening, tuple(history.played), earliest)
            return self._asking(self._turn_question, partial(self._learn_turn, position))
        return None

    def _standing_question(self) -> _Ask | None:
        if self._broken:
            return None
        position = self.session.position
        if self._shuttles is None:
            return self._asking(OnlyShuttles(position), partial(self._learn_shuttles, position))
        if self.shows_outlook:
            self.session.accept_help()
            if self.verdict is None:
                return self._asking(Solve(position), partial(self._learn_solution, position))
        return None

    def _learn_plan(self, position: Position, plan: Plan | None) -> None:
        self._advice = Advice(position, plan.hints if plan else ())
        self._no_advice = None if plan else position

    def _learn_shuttles(self, position: Position, only_shuttles: bool) -> None:
        if position is self._position:
            self._shuttles = only_shuttles

    def _learn_turn(self, position: Position, turn: Turn) -> None:
        if position is not self._position:
            return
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
