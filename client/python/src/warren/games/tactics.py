# fmt: off
# ruff: noqa
# Generated from the Rust types by `./dev docs`. Do not edit.

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

# A cell, as its file numbers it. Positions are ordered by y, then x.
Position = TypedDict("Position", {
    # Grows rightwards.
    "x": "int",
    # Grows downwards.
    "y": "int",
})

# A box of cells. Both corners are inside it.
Extent = TypedDict("Extent", {
    # The bottom right corner.
    "max": "Position",
    # The top left corner.
    "min": "Position",
})

# The terrain of a box of cells, written compactly.
Sheet = TypedDict("Sheet", {
    # The box that the rows cover.
    "extent": "Extent",
    # From the top, a character for each cell: `0` water, `1` grass, `2` forest, `3` road, `4` mountain, `.` a hole.
    "rows": "list[str]",
})

# End any troop's move on the flag.
GoalReach = TypedDict("GoalReach", {
    "at": "Position",
    "type": "Literal['reach']",
})

# Destroy every enemy troop.
GoalRout = TypedDict("GoalRout", {
    "type": "Literal['rout']",
})

# Destroy every enemy troop, and lose none.
GoalRoutWithoutLoss = TypedDict("GoalRoutWithoutLoss", {
    "type": "Literal['rout-without-loss']",
})

# What makes a match a lesson.
Lesson = TypedDict("Lesson", {
    "goal": "Goal",
    # What the option `lesson` calls it.
    "name": "str",
    "opponent": "Opponent",
    # In how many turns a player who has understood it meets the goal.
    "par": "int",
})

# What keeps a match moving. The default is a script's: no limit at all.
Limits = TypedDict("Limits", {
    # The match ends after this many rounds. A round is a turn of each player.
    "max_rounds": "NotRequired[int]",
    # Whether a move stands once it is made, with no taking back.
    "moves_stand": "bool",
    # The match ends after this many rounds in a row without damage.
    "quiet_rounds": "NotRequired[int]",
    # How long a player has for a whole turn.
    "turn_seconds": "NotRequired[int]",
})

# How a match ended.
Outcome = TypedDict("Outcome", {
    "verdict": "Verdict",
    # Absent in a draw.
    "winner": "NotRequired[Seat]",
})

# How a match reads what the specification leaves open.
Readings = TypedDict("Readings", {
    "bonus": "NotRequired[BonusOf]",
    "deletion": "NotRequired[Heir]",
    "directions": "NotRequired[Directions]",
    # Left out when it is `around`.
    "range": "NotRequired[Reach]",
    "rounding": "NotRequired[Rounding]",
    "visits": "NotRequired[Visits]",
})

# A living troop.
Troop = TypedDict("Troop", {
    "at": "Position",
    "id": "TroopId",
    "kind": "Kind",
    "life": "Points",
    "seat": "Seat",
})

# The whole match. It is the same for every viewer.
View = TypedDict("View", {
    # The troops of this turn that are no longer ready, under the same keys.
    "acted": "NotRequired[dict[str, Stage]]",
    # Who has offered a draw that still stands.
    "draw_offer": "NotRequired[Seat]",
    # The terrain that shows.
    "ground": "Sheet",
    # The numbers of the map's layers, lowest first.
    "layers": "list[int]",
    # Present if the match is a lesson. Its player's turns are the rounds.
    "lesson": "NotRequired[Lesson]",
    "limits": "Limits",
    # The map's name.
    "map": "str",
    # For each seat, whether it may offer a draw now.
    "may_offer_draw": "list[bool]",
    # Present once the rules have ended the match.
    "outcome": "NotRequired[Outcome]",
    # Whole rounds since the last damage.
    "quiet_rounds": "int",
    "readings": "Readings",
    # Counted from 1.
    "round": "int",
    # The troop whose move can still be taken back.
    "take_back": "NotRequired[TroopId]",
    # The living troops, each under `seat:id`, such as `0:5`.
    "troops": "dict[str, Troop]",
    # Whose turn it is.
    "turn": "Seat",
})

# Moves a ready troop, which may still attack or wait. Its own cell is a move of no steps.
ActionMove = TypedDict("ActionMove", {
    "to": "Position",
    "troop": "TroopId",
    "type": "Literal['move']",
})

# Strikes an enemy in range, and spends the troop.
ActionAttack = TypedDict("ActionAttack", {
    "target": "TroopId",
    "troop": "TroopId",
    "type": "Literal['attack']",
})

# Spends a troop without attacking.
ActionWait = TypedDict("ActionWait", {
    "troop": "TroopId",
    "type": "Literal['wait']",
})

# Undoes the last move, if nothing else has happened since.
ActionTakeBack = TypedDict("ActionTakeBack", {
    "type": "Literal['take-back']",
})

# Ends the turn.
ActionEnd = TypedDict("ActionEnd", {
    "type": "Literal['end']",
})

# Offers a draw, in anyone's turn. It stands until it is answered or the other player ends a turn.
ActionOfferDraw = TypedDict("ActionOfferDraw", {
    "type": "Literal['offer-draw']",
})

# Accepts the other player's offer.
ActionAcceptDraw = TypedDict("ActionAcceptDraw", {
    "type": "Literal['accept-draw']",
})

# Turns down the other player's offer.
ActionDeclineDraw = TypedDict("ActionDeclineDraw", {
    "type": "Literal['decline-draw']",
})

# The terrain of one layer, or without one, of all layers merged.
QueryTerrain = TypedDict("QueryTerrain", {
    "layer": "NotRequired[int]",
    "type": "Literal['terrain']",
})

# The visit counters above 0.
QueryVisits = TypedDict("QueryVisits", {
    "type": "Literal['visits']",
})

# A seat's troops, or without one, those of both.
QueryTroops = TypedDict("QueryTroops", {
    "seat": "NotRequired[Seat]",
    "type": "Literal['troops']",
})

# One troop.
QueryTroop = TypedDict("QueryTroop", {
    "id": "TroopId",
    "seat": "Seat",
    "type": "Literal['troop']",
})

# What a troop can still do in this turn, or if it is not its turn, what it could do were it ready.
QueryReach = TypedDict("QueryReach", {
    "id": "TroopId",
    "seat": "Seat",
    "type": "Literal['reach']",
})

# Where a troop could strike in its next turn, or without an id, where any troop of the seat could.
QueryThreat = TypedDict("QueryThreat", {
    "id": "NotRequired[TroopId]",
    "seat": "Seat",
    "type": "Literal['threat']",
})

AnswerTerrain = TypedDict("AnswerTerrain", {
    "ground": "Sheet",
    # The numbers of all the map's layers, lowest first.
    "layers": "list[int]",
    "type": "Literal['terrain']",
})

# How often troops have been at a position.
Visit = TypedDict("Visit", {
    "count": "int",
    "x": "int",
    "y": "int",
})

AnswerVisits = TypedDict("AnswerVisits", {
    "type": "Literal['visits']",
    # By y, then x.
    "visits": "list[Visit]",
})

# All that a node of an army's tree holds.
Details = TypedDict("Details", {
    # Damage at full life, before the terrain's bonus.
    "attack": "int",
    # Life at the start.
    "full_life": "int",
    "id": "TroopId",
    "kind": "Kind",
    "life": "Points",
    # The most steps in one move.
    "movement": "int",
    # How far it strikes.
    "range": "int",
    "seat": "Seat",
    "x": "int",
    "y": "int",
})

AnswerTroops = TypedDict("AnswerTroops", {
    # The first seat's tree in pre-order, then the second's.
    "troops": "list[Details]",
    "type": "Literal['troops']",
})

AnswerTroop = TypedDict("AnswerTroop", {
    "troop": "Details",
    "type": "Literal['troop']",
})

# What an attack will do. There is no chance in it.
Forecast = TypedDict("Forecast", {
    # The bonus in that damage, in percent.
    "bonus": "int",
    # The damage of the counter-attack, or 0 if there is none.
    "counter": "Points",
    "damage": "Points",
    # The attacker's life afterwards.
    "own_life": "Points",
    "target": "TroopId",
    # The target's life afterwards.
    "target_life": "Points",
})

# A cell where a troop may stop.
Stand = TypedDict("Stand", {
    "at": "Position",
    # Each cell stepped on, ending with this one. Empty for the troop's own cell.
    "path": "list[Position]",
    # Whom it can attack from here.
    "targets": "list[Forecast]",
})

AnswerReach = TypedDict("AnswerReach", {
    # Nearest first, beginning with its own cell. Only that once it has moved, and none once it is spent.
    "stands": "list[Stand]",
    "type": "Literal['reach']",
})

# Cells side by side in one row.
Run = TypedDict("Run", {
    # The leftmost cell.
    "from": "Position",
    "length": "int",
})

AnswerThreat = TypedDict("AnswerThreat", {
    # By y, then x. Troops in the way are not counted, since they may yet move or fall.
    "runs": "list[Run]",
    "type": "Literal['threat']",
})

# One kind of troop.
KindFacts = TypedDict("KindFacts", {
    # Damage at full life, before the terrain's bonus.
    "attack": "int",
    # The terrain that it may step on.
    "enters": "list[Terrain]",
    # Life at the start.
    "full_life": "int",
    "kind": "Kind",
    # The most steps in one move.
    "movement": "int",
    # How far it strikes.
    "range": "int",
})

# One line of an army file.
Recruit = TypedDict("Recruit", {
    "id": "TroopId",
    "kind": "Kind",
    # Where its file gives it, counted from 1.
    "line": "NotRequired[int]",
    "x": "int",
    "y": "int",
})

# An army before the match.
Army = TypedDict("Army", {
    # The name of its file.
    "name": "str",
    # In file order.
    "troops": "list[Recruit]",
})

# A moment of the player's turn. What is left out may be anything.
Situation = TypedDict("Situation", {
    # How many of the player's troops have done something in this turn.
    "acted": "NotRequired[int]",
    # How many enemy troops are left.
    "enemies": "NotRequired[int]",
    # The selected troop, as `seat:id`.
    "selected": "NotRequired[str]",
    # Counted from 1.
    "turn": "NotRequired[int]",
})

# A piece of advice, and when to give it.
Hint = TypedDict("Hint", {
    # Its words are the web view's text `tactics.lesson.LESSON.SAY`.
    "say": "str",
    "when": "NotRequired[Situation]",
})

# A lesson that comes with the game, with enough to draw it and to guide its player.
ShippedLesson = TypedDict("ShippedLesson", {
    # In seat order.
    "armies": "list[Army]",
    "goal": "Goal",
    "ground": "Sheet",
    # The first that fits is shown.
    "hints": "list[Hint]",
    # What the option `lesson` calls it.
    "name": "str",
    "opponent": "Opponent",
    # In how many turns a player who has understood it meets the goal.
    "par": "int",
})

# A map that comes with the game, with enough to draw it.
ShippedMap = TypedDict("ShippedMap", {
    # In seat order.
    "armies": "list[Army]",
    "ground": "Sheet",
    # What the option `map` calls it.
    "name": "str",
})

# One terrain.
TerrainFacts = TypedDict("TerrainFacts", {
    # What it adds to an attack, in percent.
    "bonus": "int",
    "terrain": "Terrain",
})

# The game's tables of figures, and its maps.
Facts = TypedDict("Facts", {
    "kinds": "list[KindFacts]",
    # In the order in which they are best taken.
    "lessons": "list[ShippedLesson]",
    # Smallest first.
    "maps": "list[ShippedMap]",
    # In the order of their levels.
    "terrains": "list[TerrainFacts]",
})

# How far a troop has got in its turn, once it is no longer ready.
Stage: TypeAlias = Literal['moved', 'spent']

# A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1".
Seat: TypeAlias = int

# What player 1 has to do.
Goal: TypeAlias = GoalReach | GoalRout | GoalRoutWithoutLoss

# How a bot of any level plays player 2. It leaves nothing to chance, so the same orders always get the same reply.
Opponent: TypeAlias = Literal['hold', 'guard', 'advance']

# What decided a match.
Verdict: TypeAlias = Literal['rout', 'round-limit', 'quiet', 'resignation', 'agreement', 'goal-met', 'goal-missed']

# Whose cell gives a strike its bonus.
BonusOf: TypeAlias = Literal['striker', 'target']

# Which node takes the place of a deleted one that has two children.
Heir: TypeAlias = Literal['successor', 'predecessor']

# Which cells are one step apart, for moving and for range alike.
Directions: TypeAlias = Literal['four', 'eight']

# Which cells within its range a troop can strike: all around it, or only those in its own row or column.
Reach: TypeAlias = Literal['around', 'straight']

# How damage becomes a whole number, which is at least 1. To the nearest, a half goes up. `exact` keeps six decimals
# instead, so that life has fractions.
Rounding: TypeAlias = Literal['down', 'nearest', 'up', 'exact']

# Which cells a move counts a visit to: the one where it stops, or also those that it passes through.
Visits: TypeAlias = Literal['stopping', 'passing']

# A troop's id within its army: a whole number, or a short word.
TroopId: TypeAlias = int | str

# What a troop is.
Kind: TypeAlias = Literal['infantry', 'mech', 'recon', 'tank', 'megatank', 'artillery']

# Life or damage: a whole number, or with the rounding `exact`, one of up to six decimals.
Points: TypeAlias = float

# An order. `troop` is always one of the sender's own, and `target` one of the enemy's.
Action: TypeAlias = ActionMove | ActionAttack | ActionWait | ActionTakeBack | ActionEnd | ActionOfferDraw | ActionAcceptDraw | ActionDeclineDraw

# A question about a match. The match answers all of them; map-store also answers `terrain` and `visits`, and army
# `troops` and `troop`.
Query: TypeAlias = QueryTerrain | QueryVisits | QueryTroops | QueryTroop | QueryReach | QueryThreat

# The answer to the query of the same type.
Answer: TypeAlias = AnswerTerrain | AnswerVisits | AnswerTroops | AnswerTroop | AnswerReach | AnswerThreat

# The ground of one cell.
Terrain: TypeAlias = Literal['water', 'grass', 'forest', 'road', 'mountain']
