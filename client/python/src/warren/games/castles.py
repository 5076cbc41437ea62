# fmt: off
# ruff: noqa
# Generated from the Rust types by `./dev docs`. Do not edit.

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

# The size of a board.
Grid = TypedDict("Grid", {
    # Zones from west to east.
    "columns": "int",
    # Zones from north to south.
    "rows": "int",
})

# How much there is of each resource; absent means none.
Goods = TypedDict("Goods", {
    "gold": "NotRequired[int]",
    "iron": "NotRequired[int]",
    "wood": "NotRequired[int]",
})

# The figures of one kind of person.
Person = TypedDict("Person", {
    # The wounds dealt in each tick of a battle.
    "attack": "int",
    # What it costs to train a commoner as one.
    "cost": "Goods",
    # With `toughness`, the wounds that kill one.
    "defence": "int",
})

# How many people there are of each kind; absent means none.
People = TypedDict("People", {
    "attacker": "NotRequired[int]",
    "commoner": "NotRequired[int]",
    "defender": "NotRequired[int]",
    "worker": "NotRequired[int]",
})

# The rates, costs and limits of a match. Any that are left out keep their standard value.
Numbers = TypedDict("Numbers", {
    # An attacker's figures.
    "attacker": "NotRequired[Person]",
    # The person-ticks that give a birth.
    "birth_work": "NotRequired[int]",
    # How much of each resource goes into a castle.
    "castle_cost": "NotRequired[int]",
    # The worker-ticks that a castle takes.
    "castle_work": "NotRequired[int]",
    # A commoner's figures. Commoners are born, so their cost is never paid.
    "commoner": "NotRequired[Person]",
    # Nobody is born in a zone that holds this many.
    "crowd": "NotRequired[int]",
    # A defender's figures.
    "defender": "NotRequired[Person]",
    # The greatest.
    "max_deposit": "NotRequired[int]",
    # The least deposit of each resource in any other zone.
    "min_deposit": "NotRequired[int]",
    # The worker-ticks that mine one of each resource.
    "mining_work": "NotRequired[int]",
    # How long those who arrive must stay.
    "rest_ticks": "NotRequired[int]",
    # The deposit of each resource in a starting zone.
    "start_deposit": "NotRequired[int]",
    # What each player starts with.
    "start_goods": "NotRequired[Goods]",
    # Whom each player starts with.
    "start_people": "NotRequired[People]",
    # The tick after which castles and people rank those left.
    "tick_limit": "NotRequired[int]",
    # A person dies for this many wounds for each point of defence.
    "toughness": "NotRequired[int]",
    # For how many ticks nobody may enter a zone that another player holds.
    "truce_ticks": "NotRequired[int]",
    # A worker's figures.
    "worker": "NotRequired[Person]",
})

# Progress towards something.
Meter = TypedDict("Meter", {
    # The work done.
    "done": "int",
    # The work needed.
    "of": "int",
    # The work done in a tick; 0 while it stands still.
    "rate": "int",
})

# People under orders to leave at the end of the tick.
March = TypedDict("March", {
    # What they carry.
    "carry": "Goods",
    # Who goes.
    "people": "People",
    # Where to.
    "to": "ZoneId",
})

# The orders that a player can give in a zone, and those given.
Command = TypedDict("Command", {
    # The moves that will be made at the end of this tick.
    "marches": "NotRequired[list[March]]",
    # The most who can move: they have no orders, and are not resting.
    "ready": "People",
    # The most that they can carry.
    "spare": "Goods",
    # The most that can be trained of each kind, taken alone.
    "trainable": "People",
})

# One player's people in a zone.
CampView = TypedDict("CampView", {
    # What they can be told to do, which only their owner sees.
    "command": "NotRequired[Command]",
    # All of them.
    "people": "People",
    # Whose they are.
    "seat": "Seat",
    # Their resources.
    "stores": "Goods",
    # In a battle, wounds towards the next death.
    "wounds": "NotRequired[Meter]",
})

# A zone as it is, or as it was last seen.
Sight = TypedDict("Sight", {
    # Person-ticks towards the next birth, while births go on.
    "births": "NotRequired[Meter]",
    # An unfinished castle, in worker-ticks.
    "building": "NotRequired[Meter]",
    # Whether a castle stands.
    "castle": "bool",
    # What is still in the ground.
    "deposits": "Goods",
    # The player who has been there longest.
    "holder": "NotRequired[CampView]",
    # Resources with no owner, for the next to be alone there.
    "loose": "NotRequired[Goods]",
    # Worker-ticks towards the next resources, while mining goes on.
    "mining": "NotRequired[Meter]",
    # Everyone else; there is a battle if there are any.
    "rivals": "NotRequired[list[CampView]]",
    # The tick in which it was last seen; absent while it is in sight.
    "seen": "NotRequired[int]",
})

# The board under one viewer's fog.
View = TypedDict("View", {
    # The size of the board.
    "grid": "Grid",
    # This match's rates, costs and limits.
    "numbers": "Numbers",
    # Those who are out, and why.
    "out": "dict[str, Fate]",
    # How many players there are.
    "seats": "int",
    # The ticks played so far.
    "tick": "int",
    # The length of a tick, in milliseconds.
    "tick_ms": "int",
    # The zones that the viewer sees or has seen. A spectator has none, and a replay all.
    "zones": "dict[str, Sight]",
})

# Sends people to a neighbouring zone at the end of this tick. The last to leave take all that is left.
ActionMove = TypedDict("ActionMove", {
    # The resources that go with them.
    "carry": "NotRequired[Goods]",
    "from": "ZoneId",
    "people": "People",
    "to": "ZoneId",
    "type": "Literal['move']",
})

# Turns commoners into another kind, in a zone with a castle, paying from the stores there.
ActionTrain = TypedDict("ActionTrain", {
    "count": "int",
    "kind": "Kind",
    "type": "Literal['train']",
    "zone": "ZoneId",
})

# A zone where the asker has people.
QueryLook = TypedDict("QueryLook", {
    "type": "Literal['look']",
    "zone": "ZoneId",
})

# What has happened since an earlier ping.
QueryPing = TypedDict("QueryPing", {
    # The `cursor` of that ping's answer; 0 for the first.
    "since": "NotRequired[int]",
    "type": "Literal['ping']",
})

# How some of the asker's people would fare in a zone, going by what the asker last saw of it.
QueryForecast = TypedDict("QueryForecast", {
    "from": "ZoneId",
    "people": "People",
    "to": "ZoneId",
    "type": "Literal['forecast']",
})

# The zone as it is now.
AnswerLook = TypedDict("AnswerLook", {
    "sight": "Sight",
    "type": "Literal['look']",
})

# The match is on. Told to everyone.
EventBegan = TypedDict("EventBegan", {
    "type": "Literal['began']",
})

# A tick begins, and every castle's miners and families put in their work. Told to everyone.
EventTick = TypedDict("EventTick", {
    "tick": "int",
    "type": "Literal['tick']",
})

# A move is confirmed. Told only to the seat.
EventOrdered = TypedDict("EventOrdered", {
    "march": "March",
    "seat": "Seat",
    "type": "Literal['ordered']",
    "zone": "ZoneId",
})

# Commoners were trained.
EventTrained = TypedDict("EventTrained", {
    "cost": "Goods",
    "count": "int",
    "kind": "Kind",
    "seat": "Seat",
    "type": "Literal['trained']",
    "zone": "ZoneId",
})

# The truce kept a march out of the zone `to`; its people stay, and rest until that tick. Told only to the seat.
EventTurnedBack = TypedDict("EventTurnedBack", {
    "rest_until": "int",
    "seat": "Seat",
    "to": "ZoneId",
    "type": "Literal['turned-back']",
    "zone": "ZoneId",
})

# People left, with these resources.
EventDeparted = TypedDict("EventDeparted", {
    "goods": "Goods",
    "people": "People",
    "seat": "Seat",
    "type": "Literal['departed']",
    "zone": "ZoneId",
})

# People came, with these resources, and rest until that tick. Told to the seat as well.
EventArrived = TypedDict("EventArrived", {
    "goods": "Goods",
    "people": "People",
    "rest_until": "int",
    "seat": "Seat",
    "type": "Literal['arrived']",
    "zone": "ZoneId",
})

# The seat picked up resources that lay there with no owner.
EventFound = TypedDict("EventFound", {
    "goods": "Goods",
    "seat": "Seat",
    "type": "Literal['found']",
    "zone": "ZoneId",
})

# Work on a castle began, or was taken up again.
EventBuildingStarted = TypedDict("EventBuildingStarted", {
    "type": "Literal['building-started']",
    "zone": "ZoneId",
})

# The castle now has `work` worker-ticks in it, and `used` more of each resource.
EventBuildingProgressed = TypedDict("EventBuildingProgressed", {
    "type": "Literal['building-progressed']",
    "used": "NotRequired[int]",
    "work": "int",
    "zone": "ZoneId",
})

# Work stopped, for a battle or for want of workers or materials.
EventBuildingHalted = TypedDict("EventBuildingHalted", {
    "type": "Literal['building-halted']",
    "zone": "ZoneId",
})

# The castle stands.
EventCastleBuilt = TypedDict("EventCastleBuilt", {
    "type": "Literal['castle-built']",
    "zone": "ZoneId",
})

# Resources went from the deposits to the holder's stores; `work` worker-ticks are left over.
EventMined = TypedDict("EventMined", {
    "goods": "Goods",
    "type": "Literal['mined']",
    "work": "int",
    "zone": "ZoneId",
})

# A deposit is empty.
EventExhausted = TypedDict("EventExhausted", {
    "resource": "Resource",
    "type": "Literal['exhausted']",
    "zone": "ZoneId",
})

# Commoners were born to the holder; `work` person-ticks are left over.
EventBorn = TypedDict("EventBorn", {
    "count": "int",
    "type": "Literal['born']",
    "work": "int",
    "zone": "ZoneId",
})

# These seats have met, or one more has joined their battle.
EventBattleStarted = TypedDict("EventBattleStarted", {
    "seats": "list[Seat]",
    "type": "Literal['battle-started']",
    "zone": "ZoneId",
})

# What one side suffered in a tick of battle.
Blow = TypedDict("Blow", {
    # Who died.
    "dead": "People",
    # Who suffered it.
    "seat": "Seat",
    # The wounds left over, which count towards the next death.
    "wounds": "int",
})

# One tick of a battle.
EventFought = TypedDict("EventFought", {
    "blows": "list[Blow]",
    "type": "Literal['fought']",
    "zone": "ZoneId",
})

# The seat lost everyone there, and with them these resources.
EventBattleLost = TypedDict("EventBattleLost", {
    "goods": "Goods",
    "seat": "Seat",
    "type": "Literal['battle-lost']",
    "zone": "ZoneId",
})

# The seat took its share of a loser's resources, and the battle goes on.
EventLooted = TypedDict("EventLooted", {
    "goods": "Goods",
    "seat": "Seat",
    "type": "Literal['looted']",
    "zone": "ZoneId",
})

# The seat is alone on the field, and gains these resources.
EventBattleWon = TypedDict("EventBattleWon", {
    "goods": "Goods",
    "seat": "Seat",
    "type": "Literal['battle-won']",
    "zone": "ZoneId",
})

# The people and resources there of a seat that dropped out are gone.
EventVanished = TypedDict("EventVanished", {
    "seat": "Seat",
    "type": "Literal['vanished']",
    "zone": "ZoneId",
})

# These seats are out, and share a place. Told to everyone.
EventOut = TypedDict("EventOut", {
    "fate": "Fate",
    "seats": "list[Seat]",
    "type": "Literal['out']",
})

# The match is over. Told to everyone.
EventEnded = TypedDict("EventEnded", {
    "ending": "Ending",
    "type": "Literal['ended']",
})

# An event, and the tick that it happened in or after.
Dispatch = TypedDict("Dispatch", {
    # What.
    "event": "Event",
    # When.
    "tick": "int",
})

# The news.
AnswerPing = TypedDict("AnswerPing", {
    # What to send as `since` next time.
    "cursor": "int",
    # How many earlier ones are no longer kept, being more than 20 ticks old. The view makes up for them.
    "missed": "int",
    # The asker's events since, oldest first, without the ticks themselves.
    "news": "list[Dispatch]",
    # The ticks played so far.
    "tick": "int",
    "type": "Literal['ping']",
})

# How a battle ends if nobody else comes or goes.
Outcome = TypedDict("Outcome", {
    # How many of the others are left.
    "enemies": "int",
    # How many of the asker's people are left; 0 if they lose.
    "survivors": "int",
})

# `outcome` is absent if the asker knows of no other player there.
AnswerForecast = TypedDict("AnswerForecast", {
    "outcome": "NotRequired[Outcome]",
    "type": "Literal['forecast']",
})

# What is the same in every match.
Facts = TypedDict("Facts", {
    # The most zones along a side of the board.
    "max_side": "int",
    # The standard numbers.
    "numbers": "Numbers",
})

# How a player came to be out.
Fate: TypeAlias = Literal['fell', 'left']

# A zone, numbered from 0 along each row in turn.
ZoneId: TypeAlias = int

# A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1".
Seat: TypeAlias = int

# What a person is.
Kind: TypeAlias = Literal['commoner', 'worker', 'attacker', 'defender']

# An order. It is confirmed or refused at once; looking and pinging change nothing, and are queries.
Action: TypeAlias = ActionMove | ActionTrain

# What a viewer may ask.
Query: TypeAlias = QueryLook | QueryPing | QueryForecast

# What is mined.
Resource: TypeAlias = Literal['wood', 'gold', 'iron']

# Why a match ended.
Ending: TypeAlias = Literal['goal', 'limit', 'resignation', 'agreement', 'closed']

# Something that happened. Unless it says otherwise, one with a `zone` is told to those who have people there.
Event: TypeAlias = EventBegan | EventTick | EventOrdered | EventTrained | EventTurnedBack | EventDeparted | EventArrived | EventFound | EventBuildingStarted | EventBuildingProgressed | EventBuildingHalted | EventCastleBuilt | EventMined | EventExhausted | EventBorn | EventBattleStarted | EventFought | EventBattleLost | EventLooted | EventBattleWon | EventVanished | EventOut | EventEnded

# The answer to the query of the same type.
Answer: TypeAlias = AnswerLook | AnswerPing | AnswerForecast
