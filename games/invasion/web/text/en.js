/** @type {(text: string) => { one: string, other: string }} Fills `{armies}` in for either number. */
const armies = (text) => ({
  one: text.replace("{armies}", "1 army"),
  other: text.replace("{armies}", "{count} armies"),
});

export default {
  "invasion.tagline": "Red dice, blue dice, and 42 territories to conquer.",
  "invasion.seats-hint": "The order of play is drawn when the match starts.",
  "invasion.report.board": "The board",
  "invasion.stat.rounds": "Rounds",
  "invasion.stat.territories": "Territories",
  "invasion.stat.conquests": "Conquests",
  "invasion.stat.eliminations": "Rivals beaten",
  "invasion.stat.rolls": "Rolls",
  "invasion.stat.armies-destroyed": "Armies destroyed",
  "invasion.stat.armies-lost": "Armies lost",

  "invasion.board": "Board",
  "invasion.board.halcyra": "Six lands across a sea",
  "invasion.board.ombrava": "Long fronts along a river",
  "invasion.board.kesmere": "Small, for a short match",
  "invasion.board.no-upload": "None",
  "invasion.board.hint": "Any Domination or Conquest .map file, with up to 1,000 territories.",
  "invasion.board.size": {
    one: "{name}: {territories} territories in one region",
    other: "{name}: {territories} territories in {count} regions",
  },
  "invasion.gallery": "Boards",
  "invasion.gallery.make": "Load a board",
  "invasion.gallery.size": "Territories: {territories} · Regions: {regions}",
  "invasion.board.small": "This board has fewer territories than the table has players.",
  "invasion.board.own": "Uploaded board",
  "invasion.preset": "Rules",
  "invasion.preset.standard": "Standard",
  "invasion.preset.classic": "Classic",
  "invasion.option.move_in": "Free move-in",
  "invasion.option.move_in.hint": "After a conquest, move in as many armies as you like.",
  "invasion.option.cards": "Cards",
  "invasion.option.cards.hint": "Conquests earn secret cards. Sets of three buy more and more armies.",
  "invasion.option.rounds": "Limit of rounds",
  "invasion.option.minutes": "Limit of minutes",
  "invasion.option.clocks": "30 seconds to reinforce, and for each attack.",
  "invasion.option.none": "0 is no limit.",
  "invasion.limit.rounds": { one: "1 round", other: "Up to {count} rounds" },
  "invasion.limit.minutes": { one: "1 minute", other: "Up to {count} minutes" },

  "invasion.colour.red": "Red",
  "invasion.colour.blue": "Blue",
  "invasion.colour.green": "Green",
  "invasion.colour.yellow": "Yellow",
  "invasion.colour.purple": "Purple",
  "invasion.colour.orange": "Orange",
  "invasion.percent": "{value}%",
  "invasion.percent.above": ">{value}%",
  "invasion.percent.below": "<{value}%",

  "invasion.map": "Map of {name}. The arrow keys move between territories, and Enter picks one.",
  "invasion.territory": "{name} in {region}",
  "invasion.territory.held": armies("{owner}, {armies}"),
  "invasion.territory.chance": "{chance} to conquer",
  "invasion.region": "{name} +{bonus}",
  "invasion.region.held": "held by {name}",
  "invasion.dice": "The latest roll",
  "invasion.dice.idle": "Red attacks, blue defends",

  "invasion.caption": { one: "1 territory", other: "{count} territories" },
  "invasion.round": "Round {round}",
  "invasion.round.of": "Round {round}/{limit}",
  "invasion.ledger": "Holdings",
  "invasion.ledger.player": "Player",
  "invasion.ledger.player.long": "Players, in the order of play",
  "invasion.ledger.territories": "Land",
  "invasion.ledger.territories.long": "Territories held",
  "invasion.ledger.armies": "Army",
  "invasion.ledger.armies.long": "Armies on the board",
  "invasion.ledger.income": "Next",
  "invasion.ledger.income.long": "Reinforcements next turn",
  "invasion.ledger.reserve": "+{count}",
  "invasion.out.eliminated": "Eliminated",
  "invasion.out.resigned": "Has left",
  "invasion.defence": "When attacked, defend with",
  "invasion.defence.daily": "This order defends for you. Change it at any time.",
  "invasion.defence.most": "Most dice",
  "invasion.defence.one": "One",
  "invasion.defence.ask": "Ask me",
  "invasion.defence.one.note": "one die",
  "invasion.defence.ask.note": "is asked",

  "invasion.waiting.colours": "{name} is choosing a colour",
  "invasion.waiting.placement": "Armies are being placed",
  "invasion.waiting.reinforce": "{name} is reinforcing",
  "invasion.waiting.attack": "{name} is on the move",
  "invasion.waiting.defend": "{name} is choosing how to defend {to}",
  "invasion.waiting.move-in": "{name} is moving into {to}",
  "invasion.waiting.over": "The war is over",
  "invasion.waiting.hint": "Hold a whole region when your turn begins to earn its bonus.",
  "invasion.colours.title": "Choose your colour",
  "invasion.place.title": armies("Place {armies}"),
  "invasion.place.opening": "Pick your territories. Everyone places at once, and what is left is placed for you.",
  "invasion.place.hint": "Pick your territories. Armies not placed in time are lost.",
  "invasion.place.untimed": "Pick your territories, or spread the rest along the front.",
  "invasion.place.handful": "Each pick places",
  "invasion.place.all": "All",
  "invasion.place.spread": "Spread the rest",
  "invasion.attack": "Attack",
  "invasion.attack.from": "Where will you attack from?",
  "invasion.attack.to": "What will {from} attack?",
  "invasion.attack.nowhere": "{from} borders no enemy",
  "invasion.attack.hint": "Pick a territory with armies to spare. Its neighbours show your chance to take them.",
  "invasion.attack.title": "{from} → {to}",
  "invasion.force": "{name}\u00a0({count})",
  "invasion.assault": "Assault {chance}",
  "invasion.odds": {
    one: "An assault rolls on until it wins or runs out. The defence has 1 die.",
    other: "An assault rolls on until it wins or runs out. The defence has {count} dice.",
  },
  "invasion.odds.about": "With armies this large, {chance} is a close estimate.",
  "invasion.keep": "Keep back {count}",
  "invasion.roll": "Roll {count}",
  "invasion.outcome.win": "{chance} only the defender loses",
  "invasion.outcome.split": "{chance} each loses one",
  "invasion.outcome.lose": "{chance} only you lose",
  "invasion.outcome.short.win": "▲{chance}",
  "invasion.outcome.short.split": "={chance}",
  "invasion.outcome.short.lose": "▼{chance}",
  "invasion.fortify": "Fortify",
  "invasion.fortify.from": "Which armies will you move?",
  "invasion.fortify.to": "Where will they go from {from}?",
  "invasion.fortify.nowhere": "{from} is cut off from your other territories",
  "invasion.fortify.hint": "One move through your own territories. It ends your turn.",
  "invasion.fortify.title": "Fortify {to} from {from}",
  "invasion.fortify.go": "Move and end turn",
  "invasion.move": armies("Move {armies}"),
  "invasion.end-turn": "End turn",
  "invasion.back": "Back",
  "invasion.defend.attack": "{name} attacks {to}",
  "invasion.defend.assault": "{name} assaults {to}",
  "invasion.defend.hint":
    "{from} has {theirs} armies, and you have {yours}. Two dice win more often, but risk two armies.",
  "invasion.defend.dice": { one: "Defend with 1 die", other: "Defend with {count} dice" },

  "invasion.move-in.title": "{to} is yours. How many move in?",
  "invasion.move-in.hint": "One army must stay behind.",
  "invasion.move-in": "Move in",
  "invasion.move-in.none": "No more",
  "invasion.card.infantry": "Infantry",
  "invasion.card.cavalry": "Cavalry",
  "invasion.card.artillery": "Artillery",
  "invasion.card.wild": "Wild",
  "invasion.cards": { one: "1 card", other: "{count} cards" },
  "invasion.cards.none": "Conquer to earn a card",
  "invasion.cards.due": "A card at the end of this turn",
  "invasion.cards.look": "Turn the cards over",
  "invasion.cards.next": "Next set",
  "invasion.trade": "Trade for +{armies}",
  "invasion.trade.another": "Another set",
  "invasion.trade.title": "Trade a set of cards",
  "invasion.trade.full": "With five cards or more, you must trade before you go on.",
  "invasion.trade.hint": "You hold a set. Trade before you place your last army, or keep it.",

  "invasion.hint.goal": "To win, be the last one left. Pick your territories to add armies where you mean to attack.",
  "invasion.hint.region": "All of {name} pays +{bonus} a turn, and you hold {held} of {size}. Place your armies there.",
  "invasion.hint.attack":
    "Pick a territory of yours with 2 armies or more. Attack as often as you like, then end your turn.",
  "invasion.hint.target": "Each enemy beside it shows your chance to take it. Above 70% is a good bet.",
  "invasion.hint.odds": "Assault rolls for you until one side is spent. Ties go to the defender.",
  "invasion.hint.move-in": "Take armies along to attack again, but leave a guard if an enemy is still beside home.",
  "invasion.hint.card": "Take one territory in a turn, and you earn a card. Three alike, or one of each, buy armies.",
  "invasion.hint.fortify": "Done attacking? Fortify brings idle armies to the front, and ends your turn.",

  "invasion.choice.place": "Reinforce {list}.",
  "invasion.choice.spread": "Spread the armies along the front.",
  "invasion.choice.attack": "Attack {to} from {from}, rolling {dice}.",
  "invasion.choice.assault": "Assault {to} from {from}.",
  "invasion.choice.keep": "Keep back {keep}.",
  "invasion.choice.move-in": "Move {armies} more into {to}.",
  "invasion.choice.stay": "Move no more into {to}.",
  "invasion.choice.fortify": "Move {armies} from {from} to {to}, and end the turn.",
  "invasion.choice.end-turn": "Stop, and end the turn.",

  "invasion.log.order": "The order of play is {names}.",
  "invasion.log.colour": "{name} plays {colour}.",
  "invasion.log.dealt": "The territories are dealt. Each player has {count} armies.",
  "invasion.log.placed": armies("{name} places {armies} in {to}."),
  "invasion.log.spread": armies("{name} spreads {armies} along the front."),
  "invasion.log.turn": armies("Round {round}: {name} gets {armies}"),
  "invasion.log.forfeited": armies("{name} runs out of time and loses {armies}."),
  "invasion.log.challenged": "{name} is asked how to defend {to}.",
  "invasion.log.hit": "{from} rolls {red} against {blue}: {to} loses {destroyed}.",
  "invasion.log.split": "{from} rolls {red} against {blue}: it and {to} each lose 1.",
  "invasion.log.repelled": "{from} rolls {red} against {blue} in {to}, and loses {lost}.",
  "invasion.log.conquered": armies("{name} takes {to} from {loser} with {armies}."),
  "invasion.log.eliminated": "{name} eliminates {loser}.",
  "invasion.log.fortified": armies("{name} moves {armies} from {from} to {to}."),
  "invasion.log.moved-in": "{name} moves {armies} more into {to}.",
  "invasion.log.card-earned": "{name} earns a card.",
  "invasion.log.card-drawn": "The card: {card}.",
  "invasion.log.cards-taken": "{name} takes {cards} from {loser}.",
  "invasion.log.trade-demanded": "{name} has a full hand, and must trade.",
  "invasion.log.traded": "{name} trades a set ({cards}) for {armies} armies.",
  "invasion.log.passed": "{name} ends the turn.",
  "invasion.log.timed-out": "{name} runs out of time, and the turn passes.",
  "invasion.log.defence.most": "{name} will defend with the most dice.",
  "invasion.log.defence.one": "{name} will defend with one die.",
  "invasion.log.defence.ask": "{name} will choose each defence.",
  "invasion.log.resigned": "{name} resigns. Their armies stay and defend.",
  "invasion.log.limit": "The limit is reached. Territories, then armies, decide.",

  "invasion.rules.classic":
    "# Classic options\n- **Free move-in:** after a conquest you choose how many more armies follow. One stays behind.\n- **Cards:** a turn with a conquest earns one secret card. While you reinforce, trade three alike or one of each; a wild card stands for any. Sets pay 4, 6, 8, 10, 12, 15 armies, then 5 more each time, whoever trades. With five cards you must trade. Take a player’s last territory, and you take their cards.",
  "invasion.rules.daily":
    "# By the day\nThe table’s days cover your whole turn, in place of all the clocks above. Colours are given, and your standing order defends for you: nobody is asked.",
  "invasion.rules.goal": `Be the last player on the board. Territories that touch, or that a dotted lane joins, have a
border. A region pays its bonus to whoever holds all of it.`,
  "invasion.rules": `
# Setting up
The order of play is drawn, and players choose colours in that order, with 10 seconds each. The territories are dealt
evenly. Then everyone has 60 seconds to place the rest of their armies, all at once.

| Players | 3 | 4 | 5 | 6 |
|---|---|---|---|---|
| Armies each, on 42 territories | 40 | 35 | 30 | 25 |
| Points for the winner | 16 | 24 | 32 | 40 |
| Points for second | 4 | 6 | 8 | 10 |

# Your turn
- **Reinforce** with a third of your territories, rounded up, plus your regions' bonuses. What you have not placed
after 30 seconds is lost.
- **Attack** across a border as often as you like, with 1 to 3 armies. One army always stays behind.
- **Fortify** once, through your own territories. That ends your turn, and so do 30 seconds with no attack or move.

# The dice
The attacker rolls a red die for each army, and the defender 1 or 2 blue ones. The highest are compared, then the
second highest. The lower die loses an army, and **a tie goes to the defender**. When the last defender falls, only
the armies of that roll move in.

An **assault** rolls again and again, until it wins or you are down to the armies that you keep back. Your **standing
order** says how you defend: with the most dice, with one, or by asking you, with 10 seconds to answer.

# The end
The last player left wins, and the last one out is second. If you resign, your armies stay and defend. At a limit of
rounds or minutes, territories and then armies decide.

# Keys
Tab to the map, move with the arrow keys, and pick with Enter. Every button shows its key, and Escape takes a pick back.
`,
};
