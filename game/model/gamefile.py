"""The game file: one JSON object with a deal and the moves played from it."""

import json
import re
from collections import Counter
from functools import cache
from typing import Any

from game.model.cards import FACES, code, number_copies, parse_face
from game.model.deals import numbered_deck, parse_deal_number
from game.model.errors import BadInputError, MalformedError, quoted
from game.model.games import GAMES
from game.model.history import Deal, History
from game.model.rules import Rules

FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024
MAX_MOVES = 50_000
_MAX_DEPTH = 200


def parse(data: bytes) -> History:
    """Raises BadInputError with the cause."""
    if len(data) > MAX_BYTES:
        raise MalformedError("the file is over the limit of 2 MB")
    if not data.strip():
        raise MalformedError("the file is empty")
    document = _decoded(data)
    if not isinstance(document, dict):
        raise MalformedError("a game file is one JSON object, in { and }")
    fields = {key.strip().lower(): value for key, value in document.items() if value is not None}
    _check_format(fields.get("format", FORMAT))
    moves = _as_list(fields.get("moves", []), "moves")
    if len(moves) > MAX_MOVES:
        raise MalformedError(f"{len(moves):,} moves is over the limit of {MAX_MOVES:,}")
    return replayed(parse_deal(fields), moves)


def parse_deal(fields: dict[str, Any]) -> Deal:
    if "game" not in fields:
        raise MalformedError(f'"game" is missing: it is {" or ".join(GAMES)}')
    rules = parse_game(fields["game"])
    strict = {"true": True, "false": False}.get(str(fields.get("strict", False)).strip().lower())
    if strict is None:
        raise MalformedError(f'"strict" is true or false, not {quoted(fields["strict"])}')
    if "deck" in fields:
        deck = _parse_deck(rules, _as_list(fields["deck"], "deck"))
        return Deal(rules, deck, _number_of(rules, deck, fields.get("deal")), strict)
    if "deal" in fields:
        return Deal.numbered(rules, parse_deal_number(fields["deal"]), strict)
    raise MalformedError('a game file needs a "deck" or a "deal"')


def parse_game(name: object) -> Rules:
    rules = GAMES.get("-".join(str(name).lower().split()))
    if rules is None:
        raise MalformedError(f"the game is {' or '.join(GAMES)}, not {quoted(name)}")
    return rules


def replayed(deal: Deal, moves: list[Any]) -> History:
    """Play moves written in the notation, naming the first that fails."""
    history = History(deal)
    parse_move = cache(deal.rules.parse_move)
    for number, text in enumerate(moves, 1):
        try:
            history.play(parse_move(text) if isinstance(text, str) else deal.rules.parse_move(text))
        except BadInputError as error:
            raise type(error)(f"move {number} ({quoted(text)}): {error}") from None
    return history


def deal_fields(deal: Deal) -> dict[str, Any]:
    number = {} if deal.number is None else {"deal": deal.number}
    deck = [code(card) for card in deal.deck]
    return {"game": deal.rules.key, **number, "strict": deal.strict, "deck": deck}


def dump(history: History) -> bytes:
    """The game up to the cursor. Raises BadInputError rather than write what `parse` refuses."""
    if history.cursor > MAX_MOVES:
        raise BadInputError(f"a game file holds at most {MAX_MOVES:,} moves")
    moves = [str(move) for move in history.played]
    document = {"format": FORMAT, **deal_fields(history.deal), "moves": moves}
    return json.dumps(document).encode() + b"\n"


def _decoded(data: bytes) -> object:
    """JSON5, since people leave comments and trailing commas in files that they edit."""
    import pyjson5  # most launches read no game file

    try:
        text = data.decode(json.detect_encoding(data))
        return pyjson5.decode(text, _MAX_DEPTH)
    except UnicodeDecodeError:
        raise MalformedError("not UTF-8 or UTF-16 text") from None
    except pyjson5.Json5NestingTooDeep:
        raise MalformedError("the JSON is nested too deeply") from None
    except pyjson5.Json5DecoderException as error:
        unfinished = isinstance(error, pyjson5.Json5EOF)
        raise MalformedError(_syntax_fault(text, str(error.message), unfinished)) from None


def _syntax_fault(text: str, message: str, unfinished: bool) -> str:
    near = re.search(r"near (\d+)", message)
    at = max(0, int(near[1]) - 1) if near else 0
    if re.search(r"^[ \t]*(```|~~~)", text, re.MULTILINE):
        return "it has a Markdown code fence (```) round the game: delete those lines"
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    found = quoted(text[at : at + 12].partition("\n")[0].rstrip())
    cause = f"what begins with {found} is never finished" if unfinished else f"unexpected {found}"
    return f"not valid JSON at line {line}, column {column}: {cause}"


def _check_format(value: object) -> None:
    text = str(value).strip().removesuffix(".0")
    if not (text.isdecimal() and len(text) < 20 and int(text) >= 1):
        raise MalformedError(f'"format" is a whole number from 1, not {quoted(value)}')
    if int(text) > FORMAT:
        raise MalformedError(f"format {int(text)} comes from a newer version of Longsuit")


def _as_list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedError(f'"{key}" is a list, in [ and ], not {quoted(value)}')
    return value


def _parse_deck(rules: Rules, codes: list[Any]) -> bytes:
    if len(codes) != rules.card_count:
        raise MalformedError(
            f"the deck has {len(codes)} cards, and {rules.title} needs {rules.card_count}"
        )
    faces = []
    for number, text in enumerate(codes, 1):
        try:
            faces.append(parse_face(text))
        except MalformedError as error:
            raise MalformedError(f"deck card {number}: {error}") from None
    copies = Counter(faces)
    extra, scarce = (pick(range(FACES), key=copies.__getitem__) for pick in (max, min))
    if copies[extra] != rules.decks:
        raise MalformedError(
            f"the deck has {copies[extra]} of {code(extra)} and {copies[scarce]} of "
            f"{code(scarce)}, and needs {rules.decks} of each card"
        )
    return number_copies(faces)


def _number_of(rules: Rules, deck: bytes, claimed: object) -> int | None:
    """The deck decides, so a number is kept only when it names this very deck."""
    try:
        number = parse_deal_number(claimed)
    except MalformedError:
        return None
    return number if numbered_deck(rules, number) == deck else None
