"""Playing by pointer, whichever kind of window is being driven."""

from game.model.moves import STOCK


class Player:
    """Subclasses give `layout`, `position`, `move_to`, `button` and `wait`."""

    def point(self, pile, count=1):
        """Within the visible strip of the card that is `count` from the top."""
        rect = self.layout.showing(self.position, pile, count)
        return rect.x + min(rect.w // 2, 20), rect.y + min(rect.h // 2, 30)

    def click(self, point, times=1):
        self.move_to(point)
        for _ in range(times):
            self.button(True)
            self.button(False)

    def pick_up(self, pile, count=1):
        x, y = self.point(pile, count)
        self.move_to((x, y))
        self.button(True)
        self.move_to((x + 14, y + 14))

    def drag(self, source, target, count=1):
        self.pick_up(source, count)
        self.move_to(self.point(target))
        self.button(False)

    def play_by_pointer(self, move):
        if STOCK not in move:
            self.drag(*move, self.position.cards_moved(move))
            return
        if move.target == STOCK:
            self.wait(0.7)  # a redeal takes a deliberate click
        self.click(self.point(STOCK))
