"""Plays 421: stands on anything worth two tokens, and otherwise keeps what may become a good roll."""

import warren
from warren.games.dice421 import Action, View


def worth_keeping(dice: list[int]) -> list[bool]:
    """Two aces, or else one die of each face of a 421."""
    if dice.count(1) == 2:
        return [die == 1 for die in dice]
    keep = [die in (4, 2, 1) and die not in dice[:place] for place, die in enumerate(dice)]
    # Even a 421 must be thrown again if the round asks for more throws.
    return [die != 2 for die in dice] if all(keep) else keep


def choose(view: View) -> Action:
    turn = view["turn"]
    if "hand" not in turn:
        return {"type": "roll"}
    if turn["may_stand"] and turn["hand"]["combination"]["tokens"] >= 2:
        return {"type": "stand"}
    return {"type": "reroll", "keep": worth_keeping(turn["hand"]["dice"])}


if __name__ == "__main__":
    warren.run("dice421", choose)
