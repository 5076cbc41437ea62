"""What a bot's function is given, and what it may give back, wherever it plays."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

Json = dict[str, Any]


class Refused(Exception):
    """Warren said no. `code` is stable, and the text is a sentence for people."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.params: Json = error.get("params", {})


class Match:
    """The match that a view belongs to. It is the same object from one turn to the next."""

    def __init__(self, seat: int, seats: int, ask: Callable[[Json], Any]) -> None:
        self.seat = seat
        """The bot's seat, from 0."""
        self.seats = seats
        """How many seats there are."""
        self.memory: Json = {}
        """For the bot's own notes. On a server several matches go on at once, so globals would mix them up."""
        self._ask = ask

    def query(self, query: Mapping[str, object]) -> Any:
        """Asks the rules a `Query` of the game, and returns its `Answer`. Raises `Refused`."""
        return self._ask({"query": query})

    @cached_property
    def facts(self) -> Any:
        """The game's `Facts`: what is the same in every match."""
        return self._ask({"facts": {}})


Choice = Mapping[str, object] | Sequence[Mapping[str, object]] | None
Strategy = Callable[[Any], Choice] | Callable[[Any, Match], Choice]


class Bot:
    def __init__(self, game: str, choose: Callable[..., object]) -> None:
        self.game = game
        self._choose = choose
        try:
            inspect.signature(choose).bind("view", "match")
            self._takes_match = True
        except TypeError:
            self._takes_match = False

    def actions(self, view: Json, match: Match) -> list[Json]:
        choice = self._choose(view, match) if self._takes_match else self._choose(view)
        actions: list[Any] = [] if choice is None else list(choice) if isinstance(choice, list | tuple) else [choice]
        if not all(isinstance(action, Mapping) for action in actions):
            raise TypeError(f"A bot must return an action, which is a dict, or a list of them. It returned {choice!r}.")
        return [dict(action) for action in actions]


def without_nulls(value: Any) -> Any:
    """A copy with no null members, which is how the arena sends everything."""
    if isinstance(value, dict):
        return {key: without_nulls(member) for key, member in value.items() if member is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value
