export default {
  "creatures.tagline": "Build a team of six, read your rival, and choose in secret.",
  "creatures.seats-hint": "Both trainers choose at once.",
  "creatures.page.teams": "Team builder",
  "creatures.page.generations": "Generations",
  "creatures.report.types": "Type chart",
  "creatures.report.coverage": "Coverage of {trainer}’s team",
  "creatures.caption": "{able} of {size} able",

  "creatures.stat.turns": "Turns",
  "creatures.stat.knock-outs": "Knock-outs",
  "creatures.stat.damage-dealt": "Damage dealt",
  "creatures.stat.biggest-hit": "Biggest hit",
  "creatures.stat.super-effective-hits": "Super-effective hits",
  "creatures.stat.switches": "Switches",

  "creatures.stat-name.hp": "HP",
  "creatures.stat-name.attack": "Attack",
  "creatures.stat-name.defence": "Defence",
  "creatures.stat-name.special-attack": "Special Attack",
  "creatures.stat-name.special-defence": "Special Defence",
  "creatures.stat-name.speed": "Speed",
  "creatures.stat-name.accuracy": "Accuracy",
  "creatures.stat-name.evasion": "Evasion",
  "creatures.stat-short.attack": "Attack",
  "creatures.stat-short.defence": "Defence",
  "creatures.stat-short.special-attack": "Sp. Attack",
  "creatures.stat-short.special-defence": "Sp. Defence",
  "creatures.stat-short.speed": "Speed",
  "creatures.stat-short.accuracy": "Accuracy",
  "creatures.stat-short.evasion": "Evasion",
  "creatures.stat-abbreviation.attack": "Atk",
  "creatures.stat-abbreviation.defence": "Def",
  "creatures.stat-abbreviation.special-attack": "SpA",
  "creatures.stat-abbreviation.special-defence": "SpD",
  "creatures.stat-abbreviation.speed": "Spe",
  "creatures.category.physical": "Physical",
  "creatures.category.special": "Special",
  "creatures.category.status": "Status",
  "creatures.kind.weather": "Weather",
  "creatures.kind.terrain": "Terrain",
  "creatures.kind.room": "Room",
  "creatures.gender": "Gender",
  "creatures.gender.male": "Male",
  "creatures.gender.female": "Female",
  "creatures.gender.genderless": "None",
  "creatures.ability": "Ability",
  "creatures.item": "Item",
  "creatures.items": "Items",
  "creatures.item.none": "None",
  "creatures.item.lost": "gone",
  "creatures.weight": "{kg} kg",
  "creatures.generation.yours": "Yours: {name}",
  "creatures.generation.title": "{number} · {title}",

  "creatures.turn": "Turn {turn}",
  "creatures.turns-left": { one: "1 turn", other: "{count} turns" },
  "creatures.limit-near": { one: "Last turn before the limit", other: "{count} turns to the limit" },
  "creatures.hp": "{hp}/{full} HP",
  "creatures.out": "Knocked out",
  "creatures.in-field": "In the field",
  "creatures.unseen": "Not yet seen",
  "creatures.choose": "Your choice",
  "creatures.choosing": "Choosing…",
  "creatures.ready": "Ready",
  "creatures.ready.own": "Ready · can still change",
  "creatures.help": "Choose a move, or a creature to switch to.",
  "creatures.help.shared": "Each trainer has their own keys. Choices are not shown, and can change until both are in.",
  "creatures.help.leads": "Choose who starts. Both choose in secret.",
  "creatures.help.replacements": "Choose who comes in next.",
  "creatures.help.leaving": "Choose who takes the place of {creature}.",
  "creatures.help.leaving-first": "Choose who takes the place of {creature}. The foe has yet to act.",
  "creatures.limit.locked": "{cause}: {creature} can use no move but {move}.",
  "creatures.limit.both": "{cause}: {creature} can only use {move}, and cannot switch out.",
  "creatures.limit.trapped": "{creature} cannot switch out now.",
  "creatures.first-match.1":
    "Knock out the whole other team to win. Choose a move: your rival chooses at the same time.",
  "creatures.first-match.2": "Each move shows the HP it would take; ▲ marks a weak spot. The higher Speed goes first.",
  "creatures.first-match.3":
    "A bad match-up? Choose a teammate to switch, which takes your turn. Details shows its moves.",
  "creatures.first-match.4": "A move that raises a stat pays off while the creature is healthy. A switch undoes it.",
  "creatures.details": "Details",
  "creatures.details.title": "{trainer}’s team",
  "creatures.details.hidden-moves": "Its moves show once they have been used.",
  "creatures.details.unseen": {
    one: "One more creature has not been seen yet.",
    other: "{count} more creatures have not been seen yet.",
  },
  "creatures.move.pp": "PP {pp}/{full}",
  "creatures.move.uses": "PP {pp}",
  "creatures.move.sure": "never misses",
  "creatures.move.priority": "priority {priority}",
  "creatures.move.charges": "charges",
  "creatures.critical": "critical!",
  "creatures.hint.strong": "▲ {damage} HP · strong {times}",
  "creatures.hint.plain": "{damage} HP",
  "creatures.hint.weak": "▼ {damage} HP · weak {times}",
  "creatures.hint.hits": { one: "{hits} hit", other: "{hits} hits" },
  "creatures.hint.none": "✕ No effect",
  "creatures.hint.no-pp": "✕ No PP: it will fail",

  "creatures.choice.better": "✓ Better",
  "creatures.choice.played": "✕ Played",
  "creatures.choice.move": "{creature} uses {move}.",
  "creatures.choice.damage": "It takes {damage} of {creature}’s {hp} HP.",
  "creatures.choice.shielded": "It deals {damage} HP. {effect} shields {creature} with {hp} HP.",
  "creatures.choice.no-effect": "It has no effect.",
  "creatures.choice.turn": "Switch to {creature}.",
  "creatures.choice.leads": "Start with {creature}.",
  "creatures.choice.replacements": "Send in {creature}.",
  "creatures.log.teams-shown": "The teams",
  "creatures.log.whose": "{trainer}’s {creature}",
  "creatures.log.entered": "{trainer} sends in {creature}.",
  "creatures.log.switched": "{trainer} switches to {creature}.",
  "creatures.log.used": "{creature} uses {move}.",
  "creatures.log.failed.no-pp": "It has no PP left, and fails.",
  "creatures.log.failed.missed": "It misses.",
  "creatures.log.failed.immune": "The target is immune.",
  "creatures.log.failed.no-effect": "Nothing comes of it.",
  "creatures.log.hit.strong": "It hits a weak spot: {creature} loses {amount} HP!",
  "creatures.log.hit.plain": "{creature} loses {amount} HP.",
  "creatures.log.hit.weak": "{creature} resists, and loses {amount} HP.",
  "creatures.log.critical": "A critical hit!",
  "creatures.log.absorbed": "{effect} takes the hit for {creature}, and loses {amount} HP.",
  "creatures.log.hits": { one: "It hit once.", other: "It hit {count} times." },
  "creatures.log.switch-asked": "{creature} turns back.",
  "creatures.log.forced-out": "{creature} is driven from the field.",
  "creatures.log.hurt": "{creature} loses {amount} HP to {cause}.",
  "creatures.log.healed": "{creature} regains {amount} HP from {cause}.",
  "creatures.log.raised": { one: "{creature}’s {stat} rises.", other: "{creature}’s {stat} rises {count} stages." },
  "creatures.log.lowered": { one: "{creature}’s {stat} falls.", other: "{creature}’s {stat} falls {count} stages." },
  "creatures.log.sapped": "{creature}’s {move} is down to {pp} PP.",
  "creatures.log.triggered": "{creature}’s {ability} takes effect.",
  "creatures.log.item-triggered": "{creature}’s item takes effect: {item}.",
  "creatures.log.item-used": "{creature} has used up its {item}.",
  "creatures.log.item-lost": "{creature} loses its {item}.",
  "creatures.log.knocked-out": "{creature} is knocked out!",
  "creatures.log.won": "{trainer} wins the battle",
  "creatures.log.won-on-hp": "At the limit, {trainer} wins with more HP left",
  "creatures.log.draw": "The battle is a draw",

  "creatures.option.generation": "Generation",
  "creatures.option.own": "A generation of your own",
  "creatures.option.uploaded": "Uploaded generation",
  "creatures.option.no-upload": "None",
  "creatures.option.size": "Creatures in a team",
  "creatures.option.teams-of": "Teams of up to {count}",
  "creatures.option.unique": "Each species once per team",
  "creatures.variant.choose_replacement": "Choose who comes in",
  "creatures.variant-hint.choose_replacement": "After a knock-out you pick the next creature, at the end of the turn.",
  "creatures.variant.team_preview": "See the teams first",
  "creatures.variant-hint.team_preview": "Both sides’ species are shown, and each picks who starts in secret.",
  "creatures.variant.brisk": "Brisk battle",
  "creatures.variant-hint.brisk": "Blows do three times the damage, so a battle is about half as long.",
  "creatures.option.clock": "Time to choose",
  "creatures.option.seconds": "{seconds} seconds a turn",
  "creatures.option.no-clock": "No clock",

  "creatures.pick.random": {
    one: "A random creature, unless you choose.",
    other: "{count} random creatures, unless you choose.",
  },
  "creatures.pick.build": "Build a team",
  "creatures.pick.edit": "Edit",
  "creatures.pick.clear": "Random",

  "creatures.builder.intro": "Teams that you save here are offered whenever you take a seat at Creatures.",
  "creatures.builder.trainer": "Trainer",
  "creatures.builder.name": "Team name",
  "creatures.builder.load": "Ready-made teams",
  "creatures.builder.load-prompt": "Choose…",
  "creatures.builder.saved-team": "Saved: {name}",
  "creatures.builder.suggested": "Suggested: {name}",
  "creatures.builder.left-out": {
    one: "One creature does not fit this table, and was left out.",
    other: "{count} creatures do not fit this table, and were left out.",
  },
  "creatures.builder.items-left-out": "Items that this generation lacks were left out.",
  "creatures.builder.random": "Random team",
  "creatures.builder.save": "Save",
  "creatures.builder.saved": "{name} is saved.",
  "creatures.builder.unnamed": "Team {name}",
  "creatures.builder.delete": "Delete the saved team {name}",
  "creatures.builder.done": "Done",
  "creatures.builder.search": "Creatures",
  "creatures.builder.search-hint": "Search by name, type or move",
  "creatures.builder.nothing-found": "No creature has that name, type or move.",
  "creatures.builder.empty": "Pick up to {count} creatures. They come out in the order of the line-up.",
  "creatures.builder.full": "The team is full at {count}. Take one out first.",
  "creatures.builder.moves": "Moves: {count} of {most}",
  "creatures.builder.earlier": "Move earlier",
  "creatures.builder.later": "Move later",
  "creatures.builder.remove": "Take out of the team",

  "creatures.import": "Import",
  "creatures.import.title": "Import a team",
  "creatures.import.label": "Paste a team from Showdown",
  "creatures.import.read": "Use this team",
  "creatures.import.file": "Or open a team file",
  "creatures.export": "Export",
  "creatures.export.title": "Export the team",
  "creatures.export.label": "As Showdown writes it",
  "creatures.export.no-trainer": "This text has no place for the trainer’s name.",
  "creatures.export.copy": "Copy",
  "creatures.export.copied": "The team is copied.",
  "creatures.export.selected": "The text is selected, ready to copy.",
  "creatures.left-out": "Left out of the team",
  "creatures.left-out.lacking": "This generation does without {parts}.",
  "creatures.left-out.species": "{text} is not in this generation.",
  "creatures.left-out.extra-member": "{species} does not fit: the team is full.",
  "creatures.left-out.twice": "{species} may be in the team only once.",
  "creatures.left-out.form": "{species} has no {text} form here.",
  "creatures.left-out.gender": "{species} cannot be of that gender.",
  "creatures.left-out.ability": "{species} cannot have the ability {text} here.",
  "creatures.left-out.item": "{species} cannot hold {text}: this generation has no such item.",
  "creatures.left-out.move": "{species} cannot know {text} here.",
  "creatures.left-out.extra-move": "{species} knows up to four different moves, so {text} is one too many.",
  "creatures.left-out.other": "{species}: “{text}” means nothing here.",
  "creatures.left-out.suggestion": "Did you mean {suggestion}?",
  "creatures.left-out.hint": "A creature left with no ability, or with no move at all, has the suggested ones.",
  "creatures.lacking.nickname": "nicknames",
  "creatures.lacking.item": "items",
  "creatures.lacking.level": "levels",
  "creatures.lacking.evs": "EVs",
  "creatures.lacking.ivs": "IVs",
  "creatures.lacking.nature": "natures",
  "creatures.lacking.tera-type": "Tera types",

  "creatures.workshop.write": "Write one",
  "creatures.workshop.source": "Source",
  "creatures.workshop.source-hint": "It starts as generation 2. Your changes stay in this browser until you save them.",
  "creatures.workshop.check": "Check",
  "creatures.workshop.save": "Save for my tables",
  "creatures.workshop.download": "Download",
  "creatures.workshop.upload": "Upload a generation",
  "creatures.workshop.yours": "Your generations",
  "creatures.workshop.none": "None yet. One that you save or upload can be picked for a new table.",
  "creatures.workshop.sound": "No faults",
  "creatures.gallery": "Generations",
  "creatures.gallery.make": "Write a generation",
  "creatures.gallery.size": "Creatures: {creatures} · Moves: {moves}",
  "creatures.gallery.size-with-items": "Creatures: {creatures} · Moves: {moves} · Items: {items}",
  "creatures.workshop.counts": "{creatures} creatures, {moves} moves and {types} types, with those that it inherits.",
  "creatures.workshop.delete": "Delete {name}",
  "creatures.workshop.delete-text": "Matches that began with this generation keep their own copy.",
  "creatures.workshop.guide": "The language in brief",
  "creatures.workshop.guide-text": `
- **Declare** a \`type\`, \`creature\`, \`move\`, \`ability\`, \`item\`, \`status\`, \`volatile\`, \`side\`, \`weather\`, \`terrain\`, \`room\` or \`team\`. Names start with a capital.
- **Scale** a stat, \`power\`, \`accuracy\`, \`damage-dealt\` or \`damage-taken\`: \`scale speed by 2 if field has Rain\`.
- **React** with \`on\` and \`entry\`, \`exit\`, \`turn-start\`, \`turn-end\`, \`act\`, \`targeted\`, \`damaged\`, \`knock-out\`, \`success\` or \`failure\`.
- **Act:** \`hurt foe 1/8\`, \`heal self 25%\`, \`raise self attack by 1\`, \`inflict Burn on foe\`, \`start Rain\`, \`block\`.
- **Decide** with \`if\`, \`unless\`, \`chance 30%\` and \`else\`.

A generation holds up to 256 KiB and 500 creatures, and nests 8 braces deep. The whole language is in the manual, as \`docs/generations.md\`.

Begin with \`generation 4 "Mine" extends 3\` to build on the items and moves of generation 3. To test a generation on your own computer, with examples and a trace, see \`docs/testing-generations.md\`.`,

  "creatures.rules": `
Two trainers each bring up to six creatures, and have one in the field. Knock out all of the other team to win.

# A turn

Both choose in secret: one of the creature's moves, or a switch. A choice can be changed until both have chosen. Switches go first, then moves by priority, then by Speed. A creature that is knocked out is replaced at once by the next in its team.

A move spends one PP, and fails when it has none. After 300 turns, or 10 in which no HP changed, the larger share of HP left wins.

# Optional rules

A table may let you choose who comes in after a knock-out, at the end of that turn. It may show both teams’ species first, and let each trainer choose in secret who starts. In a brisk battle every blow does three times the damage.

# Damage

\`(power × attacking stat ÷ defending stat ÷ 25 + 3)\`, times 1.5 for a move of the user's own type, times the type chart, the weather and the terrain, and a random 85 to 100%. Each move shows what it would do. The type chart is under Reports.

Stat stages run from −6 (¼×) to +6 (4×), and reset on a switch.

# Statuses in generation 1

| Status | Effect |
|---|---|
| Burn | Loses 1/16 a turn; half Attack |
| Poison | Loses 1/16 a turn; bad poison 1/16, 2/16, 3/16… |
| Paralysis | Half Speed; loses one action in four |
| Freeze | Cannot act; thaws one turn in five, or with fire |
| Sleep | Cannot act for 1 to 3 turns, which also pass on the bench |
| Confusion | For 1 to 4 turns, hits itself one time in three; a switch clears it |

# The field

One weather, one terrain and one room can be in force, each for 5 turns. Spikes and the like lie on one side for 8 turns, and strike whoever comes in.

# Generation 3

A creature may hold an item, which the rival sees once it takes effect. One hit in 24 is critical, for 1.5 times the damage. Accuracy and evasion have stages too.

A move may hit several times, and then shows the damage of all its hits. One that charges or locks its user leaves fewer choices. One that switches its user out lets you choose who comes in. A substitute takes hits until its own HP is gone.

# Keys

| | Moves | Team |
|---|---|---|
| You, or the left of two players | 1 2 3 4 | Q W E A S D |
| The right of two players | 7 8 9 0 | U I O J K L |

Any key, or a tap, skips a turn's animation.`,
};
