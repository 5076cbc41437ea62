"""The bot's function runs on the main thread, one call at a time, as in the arena. The network has its own thread."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


def settle(future: Future[T], work: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:  # noqa: BLE001 (whoever waits for the future gets it)
            future.set_exception(error)


class MainThread:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._loop: asyncio.AbstractEventLoop | None = None

    async def call(self, work: Callable[[], T]) -> T:
        future: Future[T] = Future()
        self._jobs.put(lambda: settle(future, work))
        return await asyncio.wrap_future(future)

    def serve(self, network: Coroutine[Any, Any, T]) -> T:
        """Runs a coroutine on another thread, and what it gives to `call` on this one, until it ends."""

        async def run() -> T:
            self._loop = asyncio.get_running_loop()
            return await network

        outcome: Future[T] = Future()
        outcome.add_done_callback(lambda _: self._jobs.put(lambda: None))
        threading.Thread(target=settle, args=(outcome, lambda: asyncio.run(run())), daemon=True).start()
        while not outcome.done():
            self._jobs.get()()
        return outcome.result()

    def finish(self, work: Callable[[], Coroutine[Any, Any, None]], seconds: float) -> None:
        """After `serve` was interrupted, gives the network's thread this long for some last work."""
        if self._loop and self._loop.is_running():
            wait([asyncio.run_coroutine_threadsafe(work(), self._loop)], seconds)
