"""The screens that open over the table. Each is imported when first shown, not at launch."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def show(app: "App", name: str, *arguments: object) -> None:
    """`new_deal` shows the class NewDeal, from the module of that name."""
    screen = getattr(import_module(f"{__name__}.{name}"), name.title().replace("_", ""))
    app.show(screen(app, *arguments))


def tell(app: "App", title: str, text: str) -> None:
    show(app, "message", title, text)


def confirm(app: "App", title: str, text: str, verb: str, then: Callable[[], object]) -> None:
    show(app, "message", title, text, (verb, then))
