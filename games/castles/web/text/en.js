export default {
  "castles.tagline": "Build, mine and march in real time, under fog.",
  "castles.report.zones": "The zones",
  "castles.stat.ticks": "Ticks",
  "castles.stat.castles-held": "Castles held",
  "castles.stat.people": "People at the end",
  "castles.stat.castles-built": "Castles built",
  "castles.stat.births": "Births",
  "castles.stat.people-trained": "People trained",
  "castles.stat.people-lost": "People lost",
  "castles.stat.resources-mined": "Resources mined",
  "castles.stat.battles-won": "Battles won",

  "castles.option.speed": "Speed",
  "castles.option.speed.hint": "At normal speed a tick is half a second, and a match takes at most 15 minutes.",
  "castles.speed.slow": "Slow",
  "castles.speed.normal": "Normal",
  "castles.speed.fast": "Fast",
  "castles.speed.frantic": "Frantic",
  "castles.speed.other": "{ms} ms a tick",
  "castles.option.board": "Board",
  "castles.size": "{columns} × {rows} zones",
  "castles.size.auto": "To suit the number of players",
  "castles.option.numbers": "House numbers",
  "castles.number.truce_ticks": "Ticks of truce",
  "castles.number.tick_limit": "Ticks in the match",
  "castles.number.castle_work": "Worker-ticks for a castle",
  "castles.number.mining_work": "Worker-ticks to mine",
  "castles.number.birth_work": "Person-ticks for a birth",
  "castles.number.crowd": "People who fill a zone",
  "castles.number.start_deposit": "Deposits at the start",
  "castles.number.rest_ticks": "Ticks of rest",

  "castles.name.commoner": "Commoners",
  "castles.name.worker": "Workers",
  "castles.name.attacker": "Attackers",
  "castles.name.defender": "Defenders",
  "castles.name.wood": "Wood",
  "castles.name.gold": "Gold",
  "castles.name.iron": "Iron",
  "castles.resource.wood": "wood",
  "castles.resource.gold": "gold",
  "castles.resource.iron": "iron",
  "castles.count.commoner": { one: "{count} commoner", other: "{count} commoners" },
  "castles.count.worker": { one: "{count} worker", other: "{count} workers" },
  "castles.count.attacker": { one: "{count} attacker", other: "{count} attackers" },
  "castles.count.defender": { one: "{count} defender", other: "{count} defenders" },
  "castles.count.wood": "{count} wood",
  "castles.count.gold": "{count} gold",
  "castles.count.iron": "{count} iron",
  "castles.nothing": "nothing",
  "castles.people": { one: "{count} person", other: "{count} people" },
  "castles.castles": { one: "{count} castle", other: "{count} castles" },
  "castles.fate.fell": "Fallen",
  "castles.fate.left": "Left",

  "castles.board": "The board. Arrow keys choose a zone.",
  "castles.zone.unexplored": "Unexplored",
  "castles.zone.battle": "Battle",
  "castles.zone.castle": "Castle",
  "castles.zone.site": "Building site",
  "castles.zone.open": "Open land",
  "castles.zone.stale": "as last seen",
  "castles.puff.castle": "A castle!",
  "castles.puff.truce": "Truce",
  "castles.puff.won": "Victory",
  "castles.truce": "Truce {time}",
  "castles.time-left": "Time left",

  "castles.here": "Here",
  "castles.train": "Train",
  "castles.send": "Send",
  "castles.stores": "Stores",
  "castles.deposits": "In the ground",
  "castles.carry": "Carry",
  "castles.people.of": "{label} to send",
  "castles.carry.of": "{label} to carry",
  "castles.all": "All",
  "castles.most": "all",
  "castles.train.worker": "Train workers: {count}",
  "castles.train.attacker": "Train attackers: {count}",
  "castles.train.defender": "Train defenders: {count}",
  "castles.price": "Costs",
  "castles.price.commoner": "1 for each recruit",
  "castles.presets": "Who goes",
  "castles.preset.one": "One",
  "castles.preset.one.hint": "Send a scout",
  "castles.preset.half": "Half",
  "castles.preset.half.hint": "Send half of each kind",
  "castles.preset.army": "Army",
  "castles.preset.army.hint": "Send the attackers and defenders",
  "castles.preset.settlers": "Settlers",
  "castles.preset.settlers.hint": "Send half the workers and commoners, with the materials for a castle",
  "castles.preset.all": "All",
  "castles.preset.all.hint": "Send everyone, with all the stores",
  "castles.send.north": "Send north (W)",
  "castles.send.west": "Send west (A)",
  "castles.send.south": "Send south (S)",
  "castles.send.east": "Send east (D)",
  "castles.aim": "To {zone}: {people}.",
  "castles.aim.carrying": "To {zone}: {people}, with {goods}.",
  "castles.nobody": "Nobody here fits that choice of who goes.",
  "castles.forecast.win": "Going by what you saw there, you win with {count} left.",
  "castles.forecast.loss": "Going by what you saw there, you lose, and they have {count} left.",
  "castles.work.building": "Building",
  "castles.work.mining": "Mining",
  "castles.work.births": "Births",
  "castles.per-minute": "{count} a minute",
  "castles.halted": "halted",
  "castles.note.unexplored": "Only those who have people in a zone can see it.",
  "castles.note.stale": "As it was {time} ago. Send someone to look again.",
  "castles.note.loose": "Lying here with no owner: {goods}.",
  "castles.note.open": "A worker with {cost} of each resource starts a castle here.",
  "castles.note.halted": "To go on, the castle needs a worker and the rest of its materials.",
  "castles.note.crowded": "Nobody is born among {crowd}. Send some people out.",
  "castles.spectating": "Spectators see only who is still in. The replay will lift the fog.",
  "castles.hindsight": "The fog is lifted: this is all that happened.",
  "castles.out": "You are out. When the match ends, its replay will lift the fog.",

  "castles.how": "Choose who goes, then drag from a zone of yours to any other.",
  "castles.hint.build": "Your worker is building a castle. Leave them, and the stores, where they are.",
  "castles.hint.move": "Send a scout: drag from your zone, press an arrow beside it, or use W, A, S and D.",
  "castles.hint.fog": "You see only where you have people. One, Half, Army and All (keys 1 to 5) choose who goes.",
  "castles.hint.truce": "The more people in a castle, the faster they multiply: have yours home when it is done.",
  "castles.hint.halted": "Nothing is being built. A castle needs a worker and {cost} of each resource in one zone.",
  "castles.hint.train": "Your castle stands! Train new commoners: workers first, to mine, and then soldiers.",
  "castles.hint.settle": "Settlers found another castle. Scout before you attack, and send defenders along.",

  "castles.feed": "News",
  "castles.feed.born": "{count} born.",
  "castles.feed.mined": "Mined {goods}.",
  "castles.feed.trained": "{name} trained {people}.",
  "castles.feed.dead": "{name} lost {people}.",
  "castles.event.began": "The match begins.",
  "castles.event.truce-over": "The truce is over",
  "castles.event.building-started": "Building begins in {zone}.",
  "castles.event.building-halted": "Building stops in {zone}.",
  "castles.event.castle-built": "A castle stands in {zone}.",
  "castles.event.found": "{name} finds {goods} in {zone}.",
  "castles.event.looted": "{name} takes {goods} from the fallen in {zone}.",
  "castles.event.exhausted.wood": "There is no more wood in {zone}.",
  "castles.event.exhausted.gold": "There is no more gold in {zone}.",
  "castles.event.exhausted.iron": "There is no more iron in {zone}.",
  "castles.event.turned-back": "The truce turns {name} back from {zone}: another player claims it.",
  "castles.event.battle-started": "Battle in {zone}: {names}.",
  "castles.event.battle-won": "{name} wins in {zone}.",
  "castles.event.battle-won.goods": "{name} wins in {zone}, and gains {goods}.",
  "castles.event.battle-lost": "{name} loses in {zone}.",
  "castles.event.battle-lost.goods": "{name} loses in {zone}, and gives up {goods}.",
  "castles.event.fell": { one: "{names} has fallen.", other: "{names} have fallen together." },
  "castles.event.left": "{names} has left, and their people are gone.",

  "castles.column.person": "People",
  "castles.column.cost": "Trained for",
  "castles.column.attack": "Attack",
  "castles.column.defence": "Defence",
  "castles.born": "born",
  "castles.rules": `
Be the **last player with people**. Nobody takes turns: the game moves on every tick, which is half a second at normal
speed. You see only the zones where you have someone. These are the standard numbers, which a table may change.

# What happens by itself
- A worker with {castle_cost} each of wood, gold and iron **builds a castle**, in {castle_work} worker-ticks. Anyone may
finish an abandoned site, and anyone may move into an empty castle.
- In a castle, workers **mine** one of each resource for every {mining_work} worker-ticks, while the deposits last.
- In a castle, a commoner is **born** for every {birth_work} person-ticks, until the zone holds {crowd} people.
- Where two players meet there is a **battle**, and nothing else.

# What you order
**Train** commoners in a castle, paying from the stores in that zone.`,
  "castles.rules.more": `
**Move** people to a neighbouring zone. They carry what you choose, and the last to leave takes everything. They go at the
end of the tick, after its battles, and then rest for {rest_ticks} ticks. For the first {truce_ticks} ticks a truce
turns back anyone who makes for another player's zone.

# Battles
Each tick, every side deals its total attack as wounds, shared among the others. A person dies for {toughness} wounds for
each point of defence: defenders first, then attackers, commoners and workers. The survivors take the loser's stores.

# The end
After {tick_limit} ticks, those left are ranked by castles and then by people. A player who is away for a minute drops
out, unless the table has a bot stand in.

# Playing
Drag from one of your zones to any other, or press an arrow beside it. People on a longer journey go on after each rest,
as long as this page is open.

| Key | Does |
|---|---|
| Arrows, **N** | choose a zone, or the next of yours |
| **1** to **5** | who goes: one, half, army, settlers, all |
| **W A S D**, or Shift and an arrow | send them |
| **Z**, **X**, **C** | train a worker, attacker or defender; with Shift, all |
| Escape | call off journeys |`,
};
