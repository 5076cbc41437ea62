# fmt: off
# ruff: noqa
# Generated from the Rust types by `./dev docs`. Do not edit.

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

# An effect in force.
EffectView = TypedDict("EffectView", {
    # What it does.
    "about": "str",
    # As `#rrggbb`, if the generation gives one.
    "colour": "NotRequired[str]",
    # Its own counter.
    "count": "int",
    # Its own HP, if it takes hits in its holder's place.
    "hp": "NotRequired[int]",
    # Its number in the generation.
    "id": "EffectId",
    # Where it lives.
    "kind": "EffectKind",
    # From 1.
    "layers": "int",
    # Its name.
    "name": "str",
    # The move that was in play when it began.
    "remembered": "NotRequired[MoveId]",
    # The turns left, counting this one. Secret for an effect on a creature.
    "turns": "NotRequired[int]",
})

# How a battle ended.
Outcome = TypedDict("Outcome", {
    # Why.
    "ending": "Ending",
    # Absent in a draw.
    "winner": "NotRequired[Seat]",
})

# Its stages of accuracy and evasion that are not 0. Absent if there are none.
SideViewAim = TypedDict("SideViewAim", {
    "accuracy": "NotRequired[int]",
    "evasion": "NotRequired[int]",
})

# The creature in the field uses a move. One with no PP left may be chosen, and fails.
ChoiceMove = TypedDict("ChoiceMove", {
    # Which of its moves, from 0.
    "slot": "int",
    "type": "Literal['move']",
})

# An able creature from the bench takes the field. This is also how a lead or a replacement is chosen.
ChoiceSwitch = TypedDict("ChoiceSwitch", {
    # Its place in the team, from 0.
    "member": "int",
    "type": "Literal['switch']",
})

# Its stat stages that are not 0.
SideViewStages = TypedDict("SideViewStages", {
    "attack": "NotRequired[int]",
    "defence": "NotRequired[int]",
    "special-attack": "NotRequired[int]",
    "special-defence": "NotRequired[int]",
    "speed": "NotRequired[int]",
})

# Its stats with its stages, its ability, its status, the field and an item that the viewer knows of, rounded
# down. Empty if it is not in play.
SideViewStats = TypedDict("SideViewStats", {
    "attack": "NotRequired[int]",
    "defence": "NotRequired[int]",
    "special-attack": "NotRequired[int]",
    "special-defence": "NotRequired[int]",
    "speed": "NotRequired[int]",
})

# An ability, as it is shown.
AbilityCard = TypedDict("AbilityCard", {
    # What it does.
    "about": "str",
    # Its number in the generation.
    "id": "EffectId",
    # Its name.
    "name": "str",
})

# An item, as it is shown.
ItemCard = TypedDict("ItemCard", {
    # What it does.
    "about": "str",
    # Its number in the generation.
    "id": "EffectId",
    # Its name.
    "name": "str",
})

# How many times a move hits. Each number is as likely as any other.
Hits = TypedDict("Hits", {
    # From 1.
    "least": "int",
    # Up to 10.
    "most": "int",
})

# A type, as it is shown.
TypeTag = TypedDict("TypeTag", {
    # As `#rrggbb`.
    "colour": "str",
    # Its name.
    "name": "str",
})

# A move, as it is shown.
MoveCard = TypedDict("MoveCard", {
    # What it does besides damage.
    "about": "str",
    # In percent; absent if it never misses.
    "accuracy": "NotRequired[int]",
    # Physical, special or status.
    "category": "Category",
    # Whether its user first spends a turn charging it.
    "charges": "NotRequired[bool]",
    # Absent if it hits once.
    "hits": "NotRequired[Hits]",
    # Its number in the generation.
    "id": "MoveId",
    # Its type.
    "move_type": "TypeTag",
    # Its name.
    "name": "str",
    # Absent for a status move, where it varies, and where the damage is fixed.
    "power": "NotRequired[int]",
    # Its uses in one battle.
    "pp": "int",
    # From −7 to 6.
    "priority": "int",
})

# What a move would do if it were used now and landed: all its hits together, and none of them critical.
Forecast = TypedDict("Forecast", {
    # The type chart's multiplier in percent: 100 for a status move, and 0 for any move that is sure to do nothing.
    "effectiveness": "int",
    # The most damage; 0 for a status move.
    "max": "int",
    # The least damage; 0 for a status move.
    "min": "int",
})

# A move that a creature knows.
MoveView = TypedDict("MoveView", {
    # What the move is.
    "card": "MoveCard",
    # What it would do to the foe now; only for a creature in the field.
    "forecast": "NotRequired[Forecast]",
    # The uses left.
    "pp": "int",
})

# Its species' other stats.
CreatureViewStats = TypedDict("CreatureViewStats", {
    "attack": "NotRequired[int]",
    "defence": "NotRequired[int]",
    "special-attack": "NotRequired[int]",
    "special-defence": "NotRequired[int]",
    "speed": "NotRequired[int]",
})

# One creature of a team.
CreatureView = TypedDict("CreatureView", {
    # Its ability, unless only its species is known.
    "ability": "NotRequired[AbilityCard]",
    # Its status and its volatile statuses.
    "effects": "list[EffectView]",
    # Its gender, unless only its species is known.
    "gender": "NotRequired[Gender]",
    # 0 when it is knocked out.
    "hp": "int",
    # The item that it holds. A foe's is absent until it has shown itself.
    "item": "NotRequired[ItemCard]",
    # The item that it held, and has used up or lost.
    "lost_item": "NotRequired[ItemCard]",
    # Its full HP.
    "max_hp": "int",
    # The moves that the viewer knows of, by slot.
    "moves": "dict[str, MoveView]",
    # Its species' name.
    "name": "str",
    # Its species' number in the generation.
    "species": "SpeciesId",
    # Its species' other stats.
    "stats": "CreatureViewStats",
    # One or two.
    "types": "list[TypeTag]",
})

# One trainer's half of the battle.
SideView = TypedDict("SideView", {
    # The place of the one in the field. It means nothing while the leads are chosen.
    "active": "int",
    # Its stages of accuracy and evasion that are not 0. Absent if there are none.
    "aim": "NotRequired[SideViewAim]",
    # Whether the trainer has a choice to make now.
    "asked": "bool",
    # What they chose, if the viewer may know.
    "choice": "NotRequired[Choice]",
    # What they may choose, if the viewer may know. A charging, locked or trapped creature has fewer choices.
    "choices": "list[Choice]",
    # What lies on this side of the field.
    "conditions": "list[EffectView]",
    # Whether the creature is switching out in the middle of a turn, which waits for its trainer to say who comes in.
    "leaving": "NotRequired[bool]",
    # Whether the trainer has chosen.
    "ready": "bool",
    # How many creatures the team has, known or not.
    "size": "int",
    # Its stat stages that are not 0.
    "stages": "SideViewStages",
    # Its stats with its stages, its ability, its status, the field and an item that the viewer knows of, rounded
    # down. Empty if it is not in play.
    "stats": "SideViewStats",
    # The creatures that the viewer knows of, by their place in the team.
    "team": "dict[str, CreatureView]",
    # While the other trainer's creature is `leaving`, whether this one's choice is still to be carried out.
    "to_act": "NotRequired[bool]",
    # The name that came with the team, if any.
    "trainer": "NotRequired[str]",
})

# The optional rules that a battle is played by. Each is the option of the same name.
Variants = TypedDict("Variants", {
    # Blows do more damage.
    "brisk": "NotRequired[bool]",
    # Trainers choose who comes in after a knock-out.
    "choose_replacement": "NotRequired[bool]",
    # Both teams' species are known, and trainers choose their leads.
    "team_preview": "NotRequired[bool]",
})

# A battle as one viewer knows it.
View = TypedDict("View", {
    # Weather, terrain and room.
    "field": "list[EffectView]",
    # The sources of the generation being played, oldest first. Bots think with it; a screen does not need it.
    "generation": "list[str]",
    # Present once the battle is over.
    "outcome": "NotRequired[Outcome]",
    # What is being chosen.
    "phase": "Phase",
    # By seat.
    "sides": "dict[str, SideView]",
    # From 1; 0 while the leads are chosen.
    "turn": "int",
    # The turns left, counting this one, before a limit ends the battle if no HP changes.
    "turns_left": "int",
    # The optional rules in force.
    "variants": "Variants",
})

# The catalogue of the generation being played.
QueryDex = TypedDict("QueryDex", {
    "type": "Literal['dex']",
})

# What the asker may choose now: nothing if they are not asked, or have no seat.
QueryChoices = TypedDict("QueryChoices", {
    "type": "Literal['choices']",
})

# Each is an action.
AnswerChoices = TypedDict("AnswerChoices", {
    "choices": "list[Choice]",
    "type": "Literal['choices']",
})

# Its other stats.
SpeciesCardStats = TypedDict("SpeciesCardStats", {
    "attack": "NotRequired[int]",
    "defence": "NotRequired[int]",
    "special-attack": "NotRequired[int]",
    "special-defence": "NotRequired[int]",
    "speed": "NotRequired[int]",
})

# A species, as it is shown.
SpeciesCard = TypedDict("SpeciesCard", {
    # The abilities that it may have, the usual one first.
    "abilities": "list[AbilityCard]",
    # The genders that it may have, the usual one first.
    "genders": "list[Gender]",
    # Its full HP.
    "hp": "int",
    # Every move that it may know.
    "learns": "list[MoveId]",
    # Its suggested moves.
    "moves": "list[MoveId]",
    # Its name.
    "name": "str",
    # Its other stats.
    "stats": "SpeciesCardStats",
    # One or two.
    "types": "list[TypeTag]",
    # In kilograms.
    "weight": "float",
})

# One creature of a team. What is left out is what its generation suggests.
Member = TypedDict("Member", {
    # One of its species' abilities.
    "ability": "NotRequired[str]",
    # One of its species' genders.
    "gender": "NotRequired[Gender]",
    # One of its generation's items. Left out, it holds none.
    "item": "NotRequired[str]",
    # Up to 4 moves that its species may know.
    "moves": "NotRequired[list[str]]",
    # Its species.
    "species": "str",
})

# What a trainer brings to a battle.
Team = TypedDict("Team", {
    # 1 to 6, in the order in which they come out. With none, the team is drawn at random.
    "members": "NotRequired[list[Member]]",
    # What its owner calls the team.
    "name": "NotRequired[str]",
    # The trainer's name, if it is not to be the player's.
    "trainer": "NotRequired[str]",
})

# The catalogue of one generation.
Dex = TypedDict("Dex", {
    # Multipliers in percent, by attacking and then defending type; pairs left out are 100.
    "chart": "dict[str, dict[str, int]]",
    # The items that any creature may hold. Absent if there are none.
    "items": "NotRequired[list[ItemCard]]",
    # Its moves, by their numbers.
    "moves": "list[MoveCard]",
    # The generation's number.
    "number": "int",
    # Its creatures.
    "species": "list[SpeciesCard]",
    # The teams that it suggests.
    "teams": "list[Team]",
    # Its title.
    "title": "str",
    # Its types.
    "types": "list[TypeTag]",
})

# What clients need before there is a match.
Facts = TypedDict("Facts", {
    # The source of a short generation, as a start for one's own.
    "example": "str",
    # The shipped generations, from number 1.
    "generations": "list[Dex]",
})

# A number that stands for a name, within one generation.
EffectId: TypeAlias = int

# Where an effect lives.
EffectKind: TypeAlias = Literal['ability', 'item', 'status', 'volatile', 'side', 'weather', 'terrain', 'room']

# A number that stands for a name, within one generation.
MoveId: TypeAlias = int

# Why a match ended.
Ending: TypeAlias = Literal['goal', 'limit', 'resignation', 'agreement', 'closed']

# A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1".
Seat: TypeAlias = int

# What is being chosen.
Phase: TypeAlias = Literal['turn', 'leads', 'replacements']

# What a trainer does with a turn. It is secret, and can be changed, until both have chosen.
Choice: TypeAlias = ChoiceMove | ChoiceSwitch

# A creature's gender.
Gender: TypeAlias = Literal['male', 'female', 'genderless']

# Which stats a move's damage uses, if it deals any.
Category: TypeAlias = Literal['physical', 'special', 'status']

# A number that stands for a name, within one generation.
SpeciesId: TypeAlias = int

Action: TypeAlias = Choice

# A question about a match.
Query: TypeAlias = QueryDex | QueryChoices

# The answer to the query of the same name.
Answer: TypeAlias = AnswerChoices | Dex
