"""Playing one match on a server: when to call the bot's function, and what to do if that goes wrong."""

import asyncio
import json
import traceback
from typing import Any

from ._bot import Bot, Json, Match, Refused, without_nulls
from ._connection import Failure, warn
from ._main_thread import MainThread
from ._watcher import Watcher

# As in the arena: a bot that takes more in one turn is going round in circles.
MAX_ACTIONS_A_TURN = 10_000


class Player:
    def __init__(self, bot: Bot, watcher: Watcher, main_thread: MainThread) -> None:
        self.watcher = watcher
        self._bot = bot
        self._main_thread = main_thread
        self._loop = asyncio.get_running_loop()
        self._real_time = any(it["name"] == bot.game and it["real_time"] for it in watcher.connection.welcome["games"])
        self._match: Match | None = None
        self._answered_view: Json | None = None
        self._last_prompt, self._actions_taken = 0, 0

    async def play(self) -> int | None:
        """Gives the bot's place at the end. By the day it gives nothing as soon as the turn is someone else's."""
        watcher = self.watcher
        await watcher.refresh()
        by_the_day = watcher.snapshot["about"]["pace"]["type"] == "daily"
        while True:
            await watcher.until(lambda: self._is_due() or watcher.progress.get("result") or by_the_day)
            if result := watcher.progress.get("result"):
                return int(result["seats"][watcher.seat]["place"])
            if not self._is_due():
                return None
            await self._take_turn()

    def _is_due(self) -> bool:
        """In real time nobody is awaited, and the bot is asked whenever a tick has changed its view."""
        prompt = self.watcher.prompt
        return bool(prompt) and (prompt["awaited"] or (self._real_time and self.watcher.view != self._answered_view))

    async def _take_turn(self) -> None:
        watcher = self.watcher
        prompt, seq, self._answered_view = watcher.prompt, watcher.seq, watcher.view
        try:
            for action in await self._choose(prompt["awaited"]):
                if watcher.prompt.get("id") != prompt["id"]:
                    break
                if seq_after := await self._act(prompt, action):
                    seq, self._answered_view = seq_after, watcher.view
        except Failure as failure:
            # A clock or another player may have moved the match on under the bot. That is no fault of its own.
            await watcher.refresh()
            if watcher.seq == seq:
                raise
            if watcher.prompt.get("id") == prompt["id"]:
                warn(f"{watcher.id}: {failure}")

    async def _choose(self, awaited: bool) -> list[Json]:
        view, players = self.watcher.view, self.watcher.snapshot["about"]["players"]
        match = self._match = self._match or Match(self.watcher.seat, len(players), self._ask)

        def choose() -> list[Json]:
            try:
                # Copied through JSON, so that what cannot be sent fails here.
                return list(json.loads(json.dumps(self._bot.actions(without_nulls(view), match), allow_nan=False)))
            except Exception as error:
                raise Failure(f"The bot's function failed.\n{traceback.format_exc().rstrip()}") from error

        actions = await self._main_thread.call(choose)
        if awaited and not actions:
            raise Failure("The bot gave no action when the match was waiting for one.")
        return actions

    async def _act(self, prompt: Json, action: Json) -> int | None:
        self._actions_taken = self._actions_taken + 1 if prompt["id"] == self._last_prompt else 1
        self._last_prompt = prompt["id"]
        if prompt["awaited"] and self._actions_taken > MAX_ACTIONS_A_TURN:
            raise Failure(f"The bot took {MAX_ACTIONS_A_TURN} actions in one turn.")
        try:
            return await self.watcher.act(prompt["id"], action)
        except Refused as refusal:
            complaint = f"The action {json.dumps(action):.200} was refused: {refusal}"
            if prompt["awaited"]:
                raise Failure(complaint) from refusal
            # In real time any order may be overtaken by a tick on its way.
            if refusal.code not in ("match-over", "paused"):
                warn(f"{self.watcher.id}: {complaint}")
            return None

    def _ask(self, question: Json) -> Any:
        """Runs on the main thread, inside the bot's function."""
        return asyncio.run_coroutine_threadsafe(self._answer(question), self._loop).result()

    async def _answer(self, question: Json) -> Any:
        if "facts" in question:
            return (await self.watcher.connection.call("game.facts", game=self._bot.game))["facts"]
        return await self.watcher.connection.call("match.query", match=self.watcher.id, **question)
