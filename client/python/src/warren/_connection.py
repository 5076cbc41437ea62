"""A session with a server that outlasts its WebSockets, and in which each command is carried out once."""

import asyncio
import itertools
import json
import random
import secrets
import sys
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, NoReturn, TypeVar

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from ._bot import Json, Refused, without_nulls

# The server sends a heartbeat every 10 seconds.
SILENCE_SECONDS = 30
MAX_COMMAND_BYTES = 256 << 10
NETWORK_ERRORS = (OSError, EOFError, asyncio.TimeoutError, WebSocketException)

T = TypeVar("T")


class Failure(Exception):
    """Why something cannot go on, in a sentence."""


def warn(text: object) -> None:
    print(text, file=sys.stderr, flush=True)


def backoff() -> Iterator[float]:
    """Ever longer waits, up to a few seconds. The bot's own `random` is left alone."""
    jitter = random.Random()
    for attempt in itertools.count():
        yield 0.05 * 2 ** min(attempt, 6) * jitter.uniform(0.5, 1.5)


async def within(seconds: float, work: Awaitable[T]) -> T:
    """Before Python 3.12, `asyncio.wait_for` loses a cancellation that comes as the work ends, and then nothing stops."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task], timeout=seconds)
        if not task.done():
            raise asyncio.TimeoutError
        return task.result()
    finally:
        task.cancel()


class Connection:
    def __init__(self, url: str, token: str, on_frame: Callable[[Json], None]) -> None:
        """`on_frame` gets each frame but the answers, and `{"type": "connected"}` whenever frames may have been lost."""
        self.welcome: Json = {}
        self.online = asyncio.Event()
        self._url = url
        self._hello = {"type": "hello", "token": token, "sender": secrets.token_hex(16)}
        self._on_frame = on_frame
        self._ids = itertools.count(1)
        self._socket: ClientConnection
        self._unanswered: dict[int, asyncio.Future[Json | None]] = {}

    async def call(self, command: str, **fields: object) -> Any:
        """Sends a command until it is answered, always with the same id, by which the server knows a repeat."""
        number = next(self._ids)
        text = json.dumps({"type": command, "id": number, **fields}, allow_nan=False)
        if len(text) > MAX_COMMAND_BYTES:
            raise Failure(f"The command {command} is larger than the limit of 256 KiB.")
        passing = ["unavailable", "too-fast", *(["storage-full"] if command == "match.act" else [])]
        waits = backoff()
        while True:
            answer = await self._exchange(number, text)
            if answer and answer["type"] == "reply":
                return without_nulls(answer["ok"])
            if answer and answer["error"]["code"] not in passing:
                raise Refused(answer["error"])
            await asyncio.sleep(next(waits))

    async def _exchange(self, number: int, text: str) -> Json | None:
        """Gives nothing if the connection is lost first."""
        await self.online.wait()
        answer = self._unanswered[number] = asyncio.Future[Json | None]()
        try:
            await self._socket.send(text)
            return await answer
        except NETWORK_ERRORS:
            return None
        finally:
            del self._unanswered[number]

    async def keep_open(self) -> NoReturn:
        """Fails only on a bad token, or if the first try does: that is more likely a wrong address than an outage."""
        waits = backoff()
        while True:
            try:
                async with connect(self._url, max_size=None, close_timeout=1) as self._socket:
                    await self._log_in()
                    waits = backoff()
                    self.online.set()
                    self._on_frame({"type": "connected"})
                    while True:
                        await self._receive()
            except NETWORK_ERRORS as error:
                cause = str(error) or "it is silent"
                if not self.welcome:
                    raise Failure(f"No Warren server answers at {self._url}: {cause}") from error
                if self.online.is_set():
                    warn(f"The connection is lost, and will be resumed: {cause}")
            self.online.clear()
            for answer in self._unanswered.values():
                if not answer.done():
                    answer.set_result(None)
            await asyncio.sleep(next(waits))

    async def _log_in(self) -> None:
        number = next(self._ids)
        await self._socket.send(json.dumps({**self._hello, "id": number}))
        while (frame := await self._receive()).get("id") != number:
            pass
        if "error" in frame:
            raise ConnectionError(frame["error"]["message"])
        if not frame["ok"].get("user"):
            raise Failure("WARREN_TOKEN is not a valid token on this server. Your account's page makes a new one.")
        self.welcome = frame["ok"]

    async def _receive(self) -> Json:
        frame: Json = json.loads(await within(SILENCE_SECONDS, self._socket.recv()))
        if frame["type"] == "bye":
            raise ConnectionError(frame["error"]["message"])
        if frame["type"] == "heartbeat":
            await self._socket.send(json.dumps({"type": "ping", "id": next(self._ids)}))
        if frame["type"] not in ("reply", "refused"):
            self._on_frame(frame)
        elif (answer := self._unanswered.get(frame.get("id", 0))) and not answer.done():
            answer.set_result(frame)
        return frame
