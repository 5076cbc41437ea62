"""The bot's copy of one match on a server, kept up to date."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ._bot import Json
from ._connection import Connection, Failure, within

# How long an accepted move may take to show, before the server is asked for the match again.
SHOWN_WITHIN_SECONDS = 1


def patched(old: Any, patch: Any) -> Any:
    """Applies a JSON merge patch (RFC 7396), leaving `old` as it is."""
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    changes = {key: patched(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in (old | changes).items() if value is not None}


class Watcher:
    """A bot needs no events, so whatever may have been missed is made up for by a new snapshot."""

    def __init__(self, connection: Connection, match: str) -> None:
        self.connection = connection
        self.id = match
        self.seq = 0
        self.view: Json = {}
        self.progress: Json = {}
        self.snapshot: Json = {}
        self._stale = True
        self._changed = asyncio.Event()

    @property
    def seat(self) -> int:
        return int(self.snapshot["viewer"])

    @property
    def prompt(self) -> Json:
        """Empty if the bot may not act."""
        own = (prompt for prompt in self.progress["prompts"] if prompt["seat"] == self.seat)
        return {} if self.progress["paused"] else next(own, {})

    def hear(self, frame: Json) -> None:
        kind, is_ours = frame["type"], frame.get("match") == self.id
        if kind == "snapshot" and is_ours:
            self.snapshot, self._stale = frame, False
            self.seq, self.view, self.progress = frame["seq"], frame["view"], frame["progress"]
        elif kind == "update" and is_ours and frame["seq"] == self.seq + len(frame["events"]):
            self.seq, self.view, self.progress = frame["seq"], patched(self.view, frame["patch"]), frame["progress"]
        elif kind == "heartbeat":
            self._stale |= any(sent["match"] == self.id and sent["seq"] > self.seq for sent in frame["watching"])
        elif kind == "connected" or (kind in ("update", "gone") and is_ours):
            self._stale = True
        self._changed.set()

    async def refresh(self) -> None:
        await self.connection.call("match.watch", match=self.id)
        if self.snapshot.get("damaged"):
            raise Failure("Part of the match's log is lost, so it cannot go on.")

    async def until(self, condition: Callable[[], object]) -> None:
        while self._stale or not condition():
            self._changed.clear()
            await (self.refresh() if self._stale else self._changed.wait())

    async def act(self, prompt: int, action: Json) -> int:
        """Makes a move, follows the match until that shows, and gives the move's `seq`."""
        seq: int = (await self.connection.call("match.act", match=self.id, prompt=prompt, action=action))["seq"]
        with suppress(asyncio.TimeoutError):
            await within(SHOWN_WITHIN_SECONDS, self.until(lambda: self.seq >= seq))
        if self._stale or self.seq < seq:
            await self.refresh()
        return seq
