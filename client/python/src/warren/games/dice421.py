# fmt: off
# ruff: noqa
# Generated from the Rust types by `./dev docs`. Do not edit.

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

# Tokens on the move.
Payment = TypedDict("Payment", {
    # Why.
    "cause": "Cause",
    # Who gives them; absent for the pot.
    "from": "NotRequired[Seat]",
    # Who gets them.
    "to": "Seat",
    # How many; never 0.
    "tokens": "int",
})

# Three dice, whatever their order, and their worth.
Combination = TypedDict("Combination", {
    # The faces, highest first.
    "faces": "list[int]",
    # Its family.
    "kind": "Kind",
    # From 1, the best, to 56.
    "rank": "int",
    # How many tokens move when it is the best of a round.
    "tokens": "int",
})

# One throw of up to three dice.
Throw = TypedDict("Throw", {
    # What the dice make.
    "combination": "Combination",
    # All three dice afterwards.
    "dice": "list[int]",
    # Those that were not thrown.
    "kept": "list[bool]",
    # Which throw of the turn this is, from 1.
    "number": "int",
    # Who threw.
    "seat": "Seat",
})

# One player's die in a tie-break.
Toss = TypedDict("Toss", {
    # The face.
    "die": "int",
    # Who rolled.
    "seat": "Seat",
})

# One die each for some players. Those still level roll again, in another tie-break.
TieBreak = TypedDict("TieBreak", {
    # What it settles.
    "purpose": "Purpose",
    # The dice, in seat order.
    "tosses": "list[Toss]",
})

# The result of a round.
Verdict = TypedDict("Verdict", {
    # Who has the best combination. In the charge a tie for best changes nothing, and this is the first of them.
    "best": "Seat",
    # The best combination.
    "combination": "Combination",
    # Who lost.
    "worst": "Seat",
})

# All that happened in one round.
Round = TypedDict("Round", {
    # The game of the match that it belongs to, from 1.
    "game": "int",
    # Its number in that phase, from 1.
    "number": "int",
    # The tokens that moved.
    "payments": "list[Payment]",
    # Its phase.
    "phase": "Phase",
    # Every throw, in order.
    "throws": "list[Throw]",
    # Every roll of single dice, in order.
    "tie_breaks": "list[TieBreak]",
    # What each seat held afterwards.
    "tokens": "list[int]",
    # Its result, once it has one.
    "verdict": "NotRequired[Verdict]",
})

# What a host may choose.
Options = TypedDict("Options", {
    # Whether a turn has 30 seconds, as it does unless this is false. A rated match always has that clock, and one by
    # the day never does.
    "clocks": "NotRequired[bool]",
    # Whether those who follow the starter may keep all three dice, instead of rolling exactly as often.
    "followers_may_stand": "NotRequired[bool]",
    # The match goes to the first to win this many games. Two players always play a single game.
    "wins": "NotRequired[int]",
})

# One player.
PlayerView = TypedDict("PlayerView", {
    # Their latest throw in this round.
    "hand": "NotRequired[Throw]",
    # Whether they have resigned.
    "left": "bool",
    # The tokens that they hold.
    "tokens": "int",
    # The games that they have won.
    "wins": "int",
})

# The turn being played. With no `hand` the only action is `roll`; with one, `reroll`, and perhaps `stand`.
TurnView = TypedDict("TurnView", {
    # Their latest throw.
    "hand": "NotRequired[Throw]",
    # Whether `stand` is allowed now.
    "may_stand": "bool",
    # Who is playing.
    "seat": "Seat",
    # How many throws the round asks for; absent for its starter, who sets that number.
    "throws": "NotRequired[int]",
    # How many more throws the turn can have; at least 1.
    "throws_left": "int",
})

# The table as it stands. It does not grow with the match; the `history` query has the earlier rounds.
View = TypedDict("View", {
    # Whether the match is played by the day, when the first throw of each turn is made for its player.
    "by_the_day": "NotRequired[bool]",
    # The game of the match being played, from 1.
    "game": "int",
    # The latest round to have been settled.
    "last": "NotRequired[Round]",
    # What the host chose.
    "options": "Options",
    # Its phase.
    "phase": "Phase",
    # One for each seat.
    "players": "list[PlayerView]",
    # The tokens in the pot.
    "pot": "int",
    # The round of that phase, from 1.
    "round": "int",
    # Who has the dice; absent once the match is over.
    "turn": "NotRequired[TurnView]",
})

# The first throw of a turn, with all three dice.
ActionRoll = TypedDict("ActionRoll", {
    "type": "Literal['roll']",
})

# Throws again the dice that are not kept; at least one.
ActionReroll = TypedDict("ActionReroll", {
    # For each die, in the order in which they lie, whether it stays.
    "keep": "list[bool]",
    "type": "Literal['reroll']",
})

# Ends the turn with the dice as they lie.
ActionStand = TypedDict("ActionStand", {
    "type": "Literal['stand']",
})

# Every roll of the match.
QueryHistory = TypedDict("QueryHistory", {
    "type": "Literal['history']",
})

# How the active player's next throw may fall if these dice are kept.
QueryOdds = TypedDict("QueryOdds", {
    "keep": "list[bool]",
    "type": "Literal['odds']",
})

# Every round so far, in order.
AnswerHistory = TypedDict("AnswerHistory", {
    "rounds": "list[Round]",
    "type": "Literal['history']",
})

# Counts among the equally likely ways in which the throw can fall.
AnswerOdds = TypedDict("AnswerOdds", {
    # Those that beat the dice as they lie.
    "better": "int",
    # Those that make 421.
    "four_two_one": "int",
    # Those that beat everyone who has played this round; absent for the starter.
    "lead": "NotRequired[int]",
    "type": "Literal['odds']",
    # How many ways there are: 6, 36 or 216, or 1 if all three dice are kept.
    "ways": "int",
})

# What is the same in every match.
Facts = TypedDict("Facts", {
    # All 56 combinations, best first.
    "combinations": "list[Combination]",
    # The most wins that a match may be played to.
    "max_wins": "int",
    # The tokens in the pot at the start.
    "pot": "int",
})

# Why a player gets tokens.
Cause: TypeAlias = Literal['nenette', 'lost']

# A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1".
Seat: TypeAlias = int

# The two halves of a game.
Phase: TypeAlias = Literal['charge', 'discharge']

# The family that a combination belongs to.
Kind: TypeAlias = Literal['four-two-one', 'three-aces', 'two-aces', 'triple', 'run', 'plain', 'nenette']

# What single dice are rolled for.
Purpose: TypeAlias = Literal['start', 'best', 'worst']

# What the active player may do.
Action: TypeAlias = ActionRoll | ActionReroll | ActionStand

# What anyone may ask.
Query: TypeAlias = QueryHistory | QueryOdds

# The answer to the query of the same type.
Answer: TypeAlias = AnswerHistory | AnswerOdds
