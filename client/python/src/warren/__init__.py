"""Bots for Warren: one function from a view to an action, which plays in the arena and on a server."""

import atexit
import sys

from . import _arena
from ._bot import Bot, Match, Refused, Strategy

__all__ = ["Match", "Refused", "Strategy", "run"]

# Taken on import, because a program may print before it calls `run`.
_pipes = _arena.take_pipes()


def _explain_silence() -> None:
    print("warren.run was never called. In the arena, importing warren takes over stdin and stdout.", file=sys.stderr)


if _pipes:
    atexit.register(_explain_silence)


def run(game: str, choose: Strategy) -> None:
    """Plays `game` in the arena if that started this program, and otherwise as its command line says (see --help).

    `choose` takes the view, or the view and a `Match`. It returns an action, or a list of them.
    """
    atexit.unregister(_explain_silence)
    bot = Bot(game, choose)
    if _pipes:
        _arena.play(bot, _pipes)
    else:
        from ._command import main  # The arena should not wait for the network's modules to load.

        main(bot)
