"""Finding a bot's matches on a server: at tables, by invitation, in tournaments, and those left from an earlier run."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ._bot import Bot, Json, Refused
from ._connection import Connection, Failure, warn, within
from ._main_thread import MainThread
from ._player import Player
from ._watcher import Watcher

# The most matches that one connection may watch.
MAX_WATCHED = 64
# The length of a page of `match.list`.
PAGE = 50
# Some things change with time alone, such as being ready in a league.
LOOK_AGAIN_SECONDS = 30


@dataclass
class Plan:
    """What the command line asks for."""

    url: str
    token: str
    table: Json
    matches: int
    parallel: int
    join: list[str]
    tournaments: list[str]
    pick: object
    stay: bool


class Session:
    def __init__(self, bot: Bot, plan: Plan, main_thread: MainThread) -> None:
        self._bot, self._plan, self._main_thread = bot, plan, main_thread
        self._connection = Connection(plan.url, plan.token, self._hear)
        self._call = self._connection.call
        self._user = ""
        self._subscribed = False
        self._news = asyncio.Event()
        self._watch_slots = asyncio.Semaphore(MAX_WATCHED)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._players: dict[str, Player] = {}
        self._playing: dict[str, asyncio.Task[bool]] = {}
        self._done: dict[str, bool] = {}
        self._waiting_at: set[str] = set()
        self._refused_tables: set[str] = set()
        self._tables_to_open = plan.matches
        self._all_went_well = True

    async def run(self) -> bool:
        """Plays until nothing is left to play, and says whether all went well."""
        tasks = [asyncio.create_task(work) for work in (self._connection.keep_open(), self._play_all())]
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
        return self._all_went_well

    def _hear(self, frame: Json) -> None:
        if frame["type"] == "connected":
            self._subscribed = False
        if frame["type"] in ("connected", "changed"):
            self._announce()
        for match in [frame["match"]] if "match" in frame else self._players:
            if player := self._players.get(match):
                player.watcher.hear(frame)

    def _announce(self) -> None:
        """Whoever takes `_news` before asking the server cannot miss a change that follows the answer."""
        self._news.set()
        self._news = asyncio.Event()

    async def _play_all(self) -> None:
        await self._connection.online.wait()
        plan, self._user = self._plan, self._connection.welcome["user"]["id"]
        await self._call("game.facts", game=self._bot.game)  # Its refusal names the games that there are.
        for tournament in plan.tournaments:
            await self._enter(tournament)
        if plan.matches:
            await self._close_old_tables()
        for table in plan.join:
            self._start(self._join(table))
        for _ in range(min(plan.parallel, plan.matches)):
            self._start(self._host())

        while True:
            news = self._news
            await self._subscribe()
            try:
                is_expected = await self._look_around()
            except Refused as refusal:  # The server's trouble, which should not end the matches under way.
                warn(refusal)
                is_expected = True
            for task in [task for task in self._tasks if task.done()]:
                self._tasks.remove(task)
                task.result()
            if not (self._tasks or is_expected or plan.stay):
                return
            with suppress(asyncio.TimeoutError):
                await within(LOOK_AGAIN_SECONDS, news.wait())

    def _start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(self._reporting_failure(work))
        self._tasks.add(task)
        task.add_done_callback(lambda _: self._announce())
        return task

    async def _reporting_failure(self, work: Coroutine[Any, Any, Any]) -> Any:
        try:
            return await work
        except (Failure, Refused) as failure:
            warn(failure)
            self._all_went_well = False
            return False

    def _check_game(self, place: str, game: str) -> None:
        if game != self._bot.game:
            raise Failure(f"This bot plays {self._bot.game}, and that {place} is for {game}.")

    async def _enter(self, tournament: str) -> None:
        found = await self._call("tournament.get", tournament=tournament)
        self._check_game("tournament", found["about"]["terms"]["game"])
        is_in = any(it["player"].get("user") == self._user and not it["withdrawn"] for it in found["entrants"])
        # Joining again replaces the pick, even with none.
        if not is_in or self._plan.pick is not None:
            await self._call("tournament.join", tournament=tournament, pick=self._plan.pick)
        print(f"In tournament {tournament}", flush=True)

    async def _close_old_tables(self) -> None:
        """Those that a killed run left waiting would count against the bot's limit."""
        for table in (await self._call("table.list"))["mine"]:
            is_own = table["host"]["id"] == self._user and table["game"] == self._bot.game
            if is_own and "match" not in table and table["table"] not in self._plan.join:
                await self._leave(table["table"])

    async def leave_tables(self) -> None:
        """For a bot that is stopped, so that nobody starts a match against it."""
        self._news, self._tables_to_open = asyncio.Event(), 0  # What waits for the old news now never wakes.
        for table in list(self._waiting_at):
            await self._leave(table)

    async def _leave(self, table: str) -> None:
        with suppress(Refused):  # Its match has just started.
            await self._call("table.leave", table=table)

    async def _subscribe(self) -> None:
        if not self._subscribed:
            self._subscribed = True
            for channel in ("user", "calls"):
                await self._call("subscribe", channel=f"{channel}.{self._user}")
            self._announce()

    async def _look_around(self) -> bool:
        """Takes up all that waits for the bot, and says whether a tournament still expects it."""
        await self._take_up_matches()
        if self._plan.stay:
            await self._accept_invitations()
        return bool(self._plan.stay or self._plan.tournaments) and await self._answer_tournaments()

    async def _take_up_matches(self) -> None:
        before, unlisted = None, self._players.keys() - self._playing.keys()
        while True:
            page = (await self._call("match.list", scope="mine", over=False, before=before))["matches"]
            for summary in page:
                unlisted.discard(summary["about"]["match"])
                if summary["about"]["game"] == self._bot.game and self._needs_playing(**summary):
                    self._play(summary["about"]["match"])
            # The pages overlap, since several matches may have started in one millisecond.
            if len(page) < PAGE or before == page[-1]["about"]["started_at"] + 1:
                break
            before = page[-1]["about"]["started_at"] + 1
        # Matches by the day that have ended in someone else's turn.
        for match in unlisted - self._playing.keys():
            self._players.pop(match, None)

    def _needs_playing(self, about: Json, progress: Json, **_: object) -> bool:
        """A match by the day is watched only in the bot's turns, so that it holds up no other."""
        awaited = [about["players"][prompt["seat"]].get("user") for prompt in progress["prompts"] if prompt["awaited"]]
        return about["pace"]["type"] != "daily" or (self._user in awaited and not progress["paused"])

    async def _accept_invitations(self) -> None:
        for table in (await self._call("table.list"))["mine"]:
            invited = any(seat["type"] == "invited" and seat["user"]["id"] == self._user for seat in table["seats"])
            is_wanted = table["game"] == self._bot.game and table["table"] not in self._refused_tables
            if invited and is_wanted and len(self._playing) < MAX_WATCHED:
                try:
                    await self._call("table.join", table=table["table"], pick=self._plan.pick)
                except Refused as refusal:
                    self._refused_tables.add(table["table"])
                    warn(f"The invitation to {table['table']} cannot be accepted: {refusal}")

    async def _answer_tournaments(self) -> bool:
        is_expected = False
        for about in (await self._call("tournament.list", mine=True))["tournaments"]:
            is_wanted = self._plan.stay or about["tournament"] in self._plan.tournaments
            if "duty" in about and is_wanted and about["terms"]["game"] == self._bot.game:
                is_expected = True
                if about["duty"]["type"] == "called":
                    with suppress(Refused):  # The call has just ended.
                        await self._call("tournament.ready", tournament=about["tournament"])
                elif about["duty"]["type"] == "play" and about["terms"]["pace"]["type"] != "daily":
                    self._play(about["duty"]["match"])
        return is_expected

    async def _host(self) -> None:
        """Opens one table after another. A failure ends the series, which would only repeat it."""
        while self._tables_to_open > 0:
            self._tables_to_open -= 1
            if not await self._reporting_failure(self._open_table()):
                self._tables_to_open = 0

    async def _open_table(self) -> bool:
        return await self._sit(await self._call("table.create", **self._plan.table))

    async def _join(self, table: str) -> None:
        self._check_game("table", (await self._call("table.get", table=table))["game"])
        await self._sit(await self._call("table.join", table=table, pick=self._plan.pick))

    async def _sit(self, table: Json) -> bool:
        self._waiting_at.add(table["table"])
        print(f"At table {table['table']}", flush=True)
        while "match" not in table:
            news = self._news
            table = await self._call("table.get", table=table["table"])
            if "problem" in table:
                await self._leave(table["table"])
                raise Refused(table["problem"])
            if "match" not in table:
                if not any(seat.get("user", {}).get("id") == self._user for seat in table["seats"]):
                    raise Failure(f"The bot no longer has a seat at {table['table']}.")
                await news.wait()
        self._waiting_at.discard(table["table"])
        playing = self._play(table["match"])
        return await playing if playing else self._done[table["match"]]

    def _play(self, match: str) -> asyncio.Task[bool] | None:
        """Gives the one task that plays a match, or nothing if the bot is done with it."""
        if match not in self._playing and match not in self._done:
            self._playing[match] = self._start(self._watch_and_play(match))
        return self._playing.get(match)

    async def _watch_and_play(self, match: str) -> bool:
        async with self._watch_slots:
            if match not in self._players:
                self._players[match] = Player(self._bot, Watcher(self._connection, match), self._main_thread)
            try:
                if place := await self._players[match].play():
                    self._done[match] = True
                    print(f"Place {place} in {match}", flush=True)
            except (Failure, Refused) as failure:
                self._done[match] = self._all_went_well = False
                warn(f"{match}: {failure}\nThe match is left as it is. The bot takes it up when it is next started.")
            await self._call("match.unwatch", match=match)
        del self._playing[match]
        if match in self._done:
            del self._players[match]
        return self._done.get(match, True)
