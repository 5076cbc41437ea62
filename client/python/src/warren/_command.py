"""The command line that every bot has outside the arena."""

import json
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from urllib.parse import urlsplit

from ._bot import Bot, Json, Refused
from ._connection import Failure
from ._main_thread import MainThread
from ._session import MAX_WATCHED, Plan, Session

LEVELS = ("random", "casual", "strong")
SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
LOOPBACK = ("localhost", "127.0.0.1", "::1")
INTERRUPTED = 130
LEAVING_SECONDS = 3


def socket_url(text: str) -> str:
    """Takes the address as a browser shows it, which hides `https://`. So the token is not sent in clear by mistake."""
    is_local = urlsplit(f"//{text}").hostname in LOOPBACK
    parts = urlsplit(text if "://" in text else f"{'http' if is_local else 'https'}://{text}")
    if parts.scheme not in SCHEMES or not parts.hostname or parts.port == 0:
        raise ArgumentTypeError("give an address such as http://127.0.0.1:8080 or https://games.example.org")
    return f"{SCHEMES[parts.scheme]}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/ws')}/ws"


def opponents(text: str) -> list[Json]:
    names = [name.strip().lower() for name in text.split(",")]
    if not set(names) <= {*LEVELS, "open"}:
        raise ArgumentTypeError(f"each must be {', '.join(LEVELS)} or open")
    return [{"type": "open"} if name == "open" else {"type": "bot", "level": name} for name in names]


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("give a whole number")
    return int(text)


def option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write it as NAME=VALUE")
    try:
        return name, json.loads(value, parse_constant=str)
    except ValueError:
        return name, value


def nested(options: list[tuple[str, object]]) -> Json:
    """A dot in a name reaches inside an option, as in the arena."""
    whole: Json = {}
    for name, value in options:
        *path, last = name.strip().replace("-", "_").split(".")
        inside = whole
        for step in path:
            if not isinstance(inside.get(step), dict):
                inside[step] = {}
            inside = inside[step]
        inside[last] = value
    return whole


def json_file(path: str) -> object:
    try:
        return json.loads(Path(path).read_bytes(), parse_constant=str)
    except (OSError, ValueError) as error:
        raise ArgumentTypeError(f"{path} cannot be read as JSON: {error}") from error


def id_or_link(text: str) -> str:
    return text.rstrip("/").rpartition("/")[2]


def read_plan(game: str) -> Plan:
    parser = ArgumentParser(
        description=f"Plays {game} on a Warren server, as the bot whose token is in WARREN_TOKEN.",
        epilog=f"With no server: warren selfplay {game} --bots 'casual,exec:python3 {sys.argv[0]}'".replace("%", "%%"),
    )
    add = parser.add_argument
    add("--server", type=socket_url, default="http://127.0.0.1:8080", metavar="URL", help="default: %(default)s")
    add("--against", type=opponents, metavar="SEATS", help="the other seats, such as strong,open (default: casual)")
    add("--matches", type=count, metavar="N", help="how many tables to open (default: 1, or 0 with other work)")
    add("--parallel", type=count, default=4, metavar="N", help="how many of them at once (default: %(default)s)")
    add("--option", type=option, action="append", default=[], metavar="NAME=VALUE", help="an option of the game")
    add("--rated", action="store_true", help="open rated tables, by default with one open seat")
    add("--join", type=id_or_link, action="append", default=[], metavar="TABLE", help="sit at this table")
    add("--tournament", type=id_or_link, action="append", default=[], metavar="ID", help="enter it, and play it out")
    add("--pick", type=json_file, metavar="FILE", help="what the bot brings to each match, such as a team, as JSON")
    add("--stay", action="store_true", help="keep running, to accept invitations and answer the bot's tournaments")
    args = parser.parse_args()

    if not 1 <= args.parallel <= MAX_WATCHED:
        parser.error(f"--parallel goes from 1 to {MAX_WATCHED}")
    if not (token := os.environ.get("WARREN_TOKEN", "").strip()):
        parser.error("set WARREN_TOKEN to a bot's token, which your account's page makes. Or see --help for the arena")
    if args.matches is None:
        hosts = args.against or args.rated or args.option or not (args.join or args.tournament or args.stay)
        args.matches = 1 if hosts else 0
    seats = [{"type": "me", "pick": args.pick}, *(args.against or opponents("open" if args.rated else "casual"))]
    table = {"game": game, "seats": seats, "options": nested(args.option), "rated": args.rated}
    return Plan(
        args.server, token, table, args.matches, args.parallel, args.join, args.tournament, args.pick, args.stay
    )


def main(bot: Bot) -> None:
    main_thread = MainThread()
    session = Session(bot, read_plan(bot.game), main_thread)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        all_went_well = main_thread.serve(session.run())
    except (Failure, Refused) as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        main_thread.finish(session.leave_tables, LEAVING_SECONDS)
        sys.exit(INTERRUPTED)
    if not all_went_well:
        sys.exit(1)
