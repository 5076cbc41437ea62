"""Plays Tactics one troop at a time: each makes its best attack, or else closes in on the nearest enemy."""

import warren
from warren.games.tactics import Action, Position, Stand, View


def distance(a: Position, b: Position) -> int:
    return abs(a["x"] - b["x"]) + abs(a["y"] - b["y"])


def choose(view: View, match: warren.Match) -> list[Action]:
    acted = view.get("acted", {})
    ready = [troop for key, troop in view["troops"].items() if troop["seat"] == match.seat and key not in acted]
    if not ready:
        return [{"type": "end"}]
    troop = ready[0]
    stands: list[Stand] = match.query({"type": "reach", "seat": match.seat, "id": troop["id"]})["stands"]

    attacks = [(stand, forecast) for stand in stands for forecast in stand["targets"]]
    if attacks:
        stand, forecast = max(attacks, key=lambda attack: attack[1]["damage"] - attack[1]["counter"])
        return [
            {"type": "move", "troop": troop["id"], "to": stand["at"]},
            {"type": "attack", "troop": troop["id"], "target": forecast["target"]},
        ]

    enemies = [other["at"] for other in view["troops"].values() if other["seat"] != match.seat]
    nearest = min(enemies, key=lambda at: distance(at, troop["at"]))
    stand = min(stands, key=lambda stand: distance(stand["at"], nearest))
    return [{"type": "move", "troop": troop["id"], "to": stand["at"]}]


if __name__ == "__main__":
    warren.run("tactics", choose)
