# fmt: off
# ruff: noqa
# Generated from the Rust types by `./dev docs`. Do not edit.

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

# A place in a drawing; y grows downwards.
Point = TypedDict("Point", {
    # From the left.
    "x": "int",
    # From the top.
    "y": "int",
})

# The shapes of a board's territories. Shapes that touch have a border; any other border is a sea lane.
Chart = TypedDict("Chart", {
    # Where each region's name is written.
    "captions": "list[Point]",
    # The width of a hexagon, in the units of the territories' positions.
    "cell": "int",
    # One character for each territory, in order.
    "marks": "str",
    # Rows of hexagons with a point at the top, each a territory's mark or `.` for sea. Odd rows are shifted right
    # by half a cell.
    "rows": "list[str]",
})

# A group of territories that pays a bonus to a player who holds it whole.
Region = TypedDict("Region", {
    # The armies that it adds to each turn's reinforcements.
    "bonus": "int",
    # What it is called.
    "name": "str",
})

# One place that armies stand on.
Territory = TypedDict("Territory", {
    # Where its armies are drawn. A box of 92 by 58 around it is clear of the others' boxes.
    "at": "Point",
    # What it is called.
    "name": "str",
    # Where armies can go from here. A border may be one-way.
    "neighbours": "list[TerritoryId]",
    # The index of its region.
    "region": "int",
})

# A board on which some territory can reach every other.
Board = TypedDict("Board", {
    # The territories' shapes, if the board has any.
    "chart": "NotRequired[Chart]",
    # Its title.
    "name": "str",
    # Its regions, none of them empty.
    "regions": "list[Region]",
    # Its territories, at most 1,000.
    "territories": "list[Territory]",
})

# What stands on one territory.
Holding = TypedDict("Holding", {
    # At least 1.
    "armies": "int",
    # Whose armies they are.
    "owner": "Seat",
})

# What a host may choose. An uploaded board goes in the content slot `board`.
Options = TypedDict("Options", {
    # The board, unless one is uploaded. It is Halcyra by default, and always in a rated match.
    "board": "NotRequired[ShippedBoard]",
    # Whether conquests earn secret cards, which are traded in sets for armies. Not in a rated match.
    "cards": "NotRequired[bool]",
    # Whether each step of a turn has its clock, as it does unless this is false. A rated match always has them, and
    # one by the day never does.
    "clocks": "NotRequired[bool]",
    # The match ends after this many minutes, at most 1,440; 0 is no limit. By the day it is not used.
    "minute_limit": "NotRequired[int]",
    # Whether a conqueror chooses how many more armies move in. Not in a rated match.
    "move_in": "NotRequired[bool]",
    # The match ends after this many rounds, at most 1,000; 0 is no limit. A rated match always has 150.
    "round_limit": "NotRequired[int]",
})

# An attack or an assault that has been ordered.
Battle = TypedDict("Battle", {
    # Whether it goes on after the first roll.
    "assault": "bool",
    # Whose turn it is.
    "attacker": "Seat",
    # Who holds `to`.
    "defender": "Seat",
    # Where the attack comes from.
    "from": "TerritoryId",
    # The armies in `from` that take no part.
    "keep": "int",
    # What is attacked.
    "to": "TerritoryId",
})

# A player's cards, as far as the viewer may know them.
Hand = TypedDict("Hand", {
    # Whether they have conquered in this turn, which will therefore end with a card.
    "card_due": "bool",
    # Oldest first. Empty for any other viewer.
    "cards": "list[Card]",
    # How many they hold.
    "count": "int",
    # Whether they have so many that they must trade before they place any army.
    "full": "bool",
    # The sets that they could trade, with the fewest wild cards first. Empty for any other viewer.
    "sets": "list[list[Card]]",
})

# One player's situation.
PlayerView = TypedDict("PlayerView", {
    # Their armies on the board.
    "armies": "int",
    # Absent until it is chosen.
    "colour": "NotRequired[Colour]",
    # The standing order.
    "defence": "Defence",
    # Absent in a match without cards.
    "hand": "NotRequired[Hand]",
    # The reinforcements of their next turn, if nothing changes before it.
    "income": "int",
    # Absent while they are in the match.
    "out": "NotRequired[Departure]",
    # The indexes of the regions that they hold whole.
    "regions": "list[int]",
    # Armies still to be placed.
    "reserve": "int",
    # How many territories they hold.
    "territories": "int",
})

# Everything that changes, apart from the holdings.
Play = TypedDict("Play", {
    # The attack that waits for its defender, or the conquest that waits for armies to move in.
    "battle": "NotRequired[Battle]",
    # The colours that nobody has.
    "free_colours": "list[Colour]",
    # The armies that the next set of cards pays. Absent in a match without cards.
    "next_set": "NotRequired[int]",
    # The order of play.
    "order": "list[Seat]",
    # What the match is waiting for.
    "phase": "Phase",
    # In seat order.
    "players": "list[PlayerView]",
    # From 1; 0 before the first turn.
    "round": "int",
    # Whose turn it is, or whose choice of colour. Absent while all place at once, and at the end.
    "turn": "NotRequired[Seat]",
})

# A match as one viewer sees it.
View = TypedDict("View", {
    # Never changes.
    "board": "Board",
    # Whether the match is played by the day, when no defender can be asked. Never changes.
    "by_the_day": "NotRequired[bool]",
    # Who holds what.
    "holdings": "Holdings",
    # Never change.
    "options": "Options",
    # Where play stands.
    "play": "Play",
})

# Takes a free colour.
ActionChooseColour = TypedDict("ActionChooseColour", {
    "colour": "Colour",
    "type": "Literal['choose-colour']",
})

# Puts armies from the reserve on an own territory, at the start or as reinforcements.
ActionPlace = TypedDict("ActionPlace", {
    "armies": "int",
    "territory": "TerritoryId",
    "type": "Literal['place']",
})

# Spreads the rest of the reserve over the own territories that face an enemy, weakest first.
ActionSpread = TypedDict("ActionSpread", {
    "type": "Literal['spread']",
})

# Trades three cards for armies, while reinforcing.
ActionTrade = TypedDict("ActionTrade", {
    "cards": "list[Card]",
    "type": "Literal['trade']",
})

# Rolls once across a border, with 1 to 3 armies.
ActionAttack = TypedDict("ActionAttack", {
    "armies": "int",
    "from": "TerritoryId",
    "to": "TerritoryId",
    "type": "Literal['attack']",
})

# Rolls with the most dice until `to` falls or `from` is down to `keep` armies.
ActionAssault = TypedDict("ActionAssault", {
    "from": "TerritoryId",
    "keep": "int",
    "to": "TerritoryId",
    "type": "Literal['assault']",
})

# Answers an attack with 1 or 2 dice.
ActionDefend = TypedDict("ActionDefend", {
    "dice": "int",
    "type": "Literal['defend']",
})

# Sends so many more armies, or 0, into the territory that has just been conquered.
ActionMoveIn = TypedDict("ActionMoveIn", {
    "armies": "int",
    "type": "Literal['move-in']",
})

# Moves armies through own territories, and ends the turn.
ActionFortify = TypedDict("ActionFortify", {
    "armies": "int",
    "from": "TerritoryId",
    "to": "TerritoryId",
    "type": "Literal['fortify']",
})

# Ends the turn without moving.
ActionEndTurn = TypedDict("ActionEndTurn", {
    "type": "Literal['end-turn']",
})

# Changes the standing order. Allowed at any time.
ActionSetDefence = TypedDict("ActionSetDefence", {
    "defence": "Defence",
    "type": "Literal['set-defence']",
})

# What the armies in a territory could do on their owner's turn.
QueryMoves = TypedDict("QueryMoves", {
    "from": "TerritoryId",
    "type": "Literal['moves']",
})

# The odds of an attack, and of an assault that keeps `keep` armies back.
QueryOdds = TypedDict("QueryOdds", {
    "from": "TerritoryId",
    "keep": "int",
    "to": "TerritoryId",
    "type": "Literal['odds']",
})

# A territory that can be fortified.
Route = TypedDict("Route", {
    # Which one.
    "to": "TerritoryId",
    # The one before it on the shortest path.
    "via": "TerritoryId",
})

# How likely an assault is to take its target.
Chance = TypedDict("Chance", {
    # False if the armies are so large that `win` is a close estimate.
    "exact": "bool",
    # From 0 to 1.
    "win": "float",
})

# A territory that can be attacked.
Target = TypedDict("Target", {
    # For an assault with every spare army. Estimated above 100 armies a side, where `odds` is still exact.
    "chance": "Chance",
    # Which one.
    "to": "TerritoryId",
})

# Up to `spare` armies can fortify along `routes`, or attack `targets`.
AnswerMoves = TypedDict("AnswerMoves", {
    "routes": "list[Route]",
    "spare": "int",
    "targets": "list[Target]",
    "type": "Literal['moves']",
})

# One way that a single roll can end.
RollOdds = TypedDict("RollOdds", {
    # The attacking armies; every legal number is listed.
    "armies": "int",
    # What the attacker would lose.
    "attacker_lost": "int",
    # From 0 to 1.
    "chance": "float",
    # What the defender would lose.
    "defender_lost": "int",
})

# The defender's standing order gives `blue` dice; one who will be asked is taken to choose the most.
AnswerOdds = TypedDict("AnswerOdds", {
    "assault": "Chance",
    "blue": "int",
    "rolls": "list[RollOdds]",
    "type": "Literal['odds']",
})

# What clients can show before there is a match.
Facts = TypedDict("Facts", {
    # The board of a table that chooses no other.
    "board": "Board",
    # The other boards that the option `board` can name.
    "other_boards": "dict[str, Board]",
})

# A territory's index in its board's list, from 0.
TerritoryId: TypeAlias = int

# A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1".
Seat: TypeAlias = int

# The holding of each territory, by its id. Empty until the territories are dealt.
Holdings: TypeAlias = dict[str, Holding]

# One of the boards that ship with the game.
ShippedBoard: TypeAlias = Literal['halcyra', 'ombrava', 'kesmere']

# The colour of an army.
Colour: TypeAlias = Literal['red', 'blue', 'green', 'yellow', 'purple', 'orange']

# What the match is waiting for.
Phase: TypeAlias = Literal['colours', 'placement', 'reinforce', 'attack', 'defend', 'move-in', 'over']

# A player's standing order: how their territories defend.
Defence: TypeAlias = Literal['most', 'one', 'ask']

# What a card shows.
Card: TypeAlias = Literal['infantry', 'cavalry', 'artillery'] | Literal['wild']

# How a player came to be out.
Departure: TypeAlias = Literal['eliminated', 'resigned']

# What a player asks for.
Action: TypeAlias = ActionChooseColour | ActionPlace | ActionSpread | ActionTrade | ActionAttack | ActionAssault | ActionDefend | ActionMoveIn | ActionFortify | ActionEndTurn | ActionSetDefence

# A question about the position.
Query: TypeAlias = QueryMoves | QueryOdds

# The answer to the [`Query`] of the same name.
Answer: TypeAlias = AnswerMoves | AnswerOdds
