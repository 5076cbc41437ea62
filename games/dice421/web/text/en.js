export default {
  "dice421.tagline": "Three dice, 21 tokens, and the luck of a French café.",
  "dice421.report.tokens": "The flow of tokens",
  "dice421.page.rolls": "Every roll",
  "dice421.stat.games": "Games",
  "dice421.stat.charge-rounds": "Rounds of charge",
  "dice421.stat.discharge-rounds": "Rounds of discharge",
  "dice421.stat.tokens-after-charge": "Tokens after the charge",
  "dice421.stat.tokens-after-discharge": "Tokens after the discharge",
  "dice421.stat.rounds-won": "Discharge rounds won",
  "dice421.stat.four-two-ones": "421s",
  "dice421.stat.nenettes": "Nénettes",

  "dice421.option.wins": "Length",
  "dice421.option.wins.value": { one: "One game", other: "First to {count}" },
  "dice421.option.wins.hint": "Games of three or four are short, so you may play a series.",
  "dice421.option.clocks": "After 30 seconds, a turn is finished for you.",
  "dice421.option.stand": "Followers may stand",
  "dice421.option.stand.hint": "Otherwise everyone rolls exactly as often as the starter, even out of a 421.",

  "dice421.kind.four-two-one": "421!",
  "dice421.kind.three-aces": "{digits}, three aces",
  "dice421.kind.two-aces": "{digits}, two aces",
  "dice421.kind.triple": "{digits}, three of a kind",
  "dice421.kind.run": "{digits}, a run",
  "dice421.kind.plain": "{digits}",
  "dice421.kind.nenette": "{digits}, the nénette",
  "dice421.ladder": "Best to worst",
  "dice421.others": "Others",
  "dice421.tokens": { one: "{count} token", other: "{count} tokens" },
  "dice421.wins": { one: "{count} game won", other: "{count} games won" },
  "dice421.pot": "Pot",
  "dice421.player": "Player",
  "dice421.game": "Game {game}",
  "dice421.round.charge": "Charge, round {round}",
  "dice421.round.discharge": "Discharge, round {round}",
  "dice421.aim.charge": "The worst roll takes tokens from the pot.",
  "dice421.aim.discharge": "The best roll gives tokens to the worst.",
  "dice421.goal": "Be the first with no tokens.",
  "dice421.hint.charge":
    "Tokens are bad. First the pot is shared out: everyone rolls once, and the worst roll takes from it.",
  "dice421.hint.worth": "The best roll sets how many tokens are taken. 4-2-1 beats everything, and aces come next.",
  "dice421.hint.discharge": "The pot is empty. Now roll the best of the round, and you give tokens away.",
  "dice421.hint.keep-or-stand":
    "Press the dice that you want to keep and reroll the rest, or stand. Aces are worth keeping.",
  "dice421.hint.keep": "You must roll as often as the starter did. Press the dice that you want to keep first.",
  "dice421.mark.best": "Best",
  "dice421.mark.worst": "Worst",
  "dice421.mark.winner": "Winner",
  "dice421.mark.left": "Left",
  "dice421.last": "Last round",
  "dice421.after.charge": {
    one: "Tokens after {count} round of charge",
    other: "Tokens after {count} rounds of charge",
  },
  "dice421.after.discharge": {
    one: "Tokens after {count} round of discharge",
    other: "Tokens after {count} rounds of discharge",
  },
  "dice421.history.hint": "Each turn reads from left to right. Underlined dice were kept from the throw before.",

  "dice421.turn": "{name} has the dice",
  "dice421.turn.yours": "Your turn",
  "dice421.left.free": { one: "{count} roll left", other: "up to {count} rolls left" },
  "dice421.left.exact": { one: "{count} roll", other: "{count} rolls, like the starter" },
  "dice421.left.more": { one: "{count} roll left", other: "{count} rolls left" },
  "dice421.roll": "Roll",
  "dice421.reroll": { one: "Reroll {count} die", other: "Reroll {count} dice" },
  "dice421.stand": "Stand",
  "dice421.kept": "Kept",
  "dice421.auto": "Make my first roll for me",
  "dice421.daily": "By the day, each first roll is made for its player.",
  "dice421.all-kept": "To keep all three, stand.",
  "dice421.must-throw": "You must roll as often as the starter: free at least one die.",
  "dice421.odds.better": "Better",
  "dice421.odds.lead": "Takes the lead",
  "dice421.odds.top": "421",
  "dice421.percent": "{value}%",

  "dice421.rolled": "{name} rolls {roll}",
  "dice421.rolled.again": "{name} rerolls all three: {roll}",
  "dice421.rolled.for": "Rolled for {name}: {roll}",
  "dice421.rolled.keeping": "{name} keeps {kept} and makes {roll}",
  "dice421.choice.stand": "Stand on {roll}.",
  "dice421.choice.keep": "Keep {kept}, and roll the rest.",
  "dice421.choice.reroll": "Roll all three dice again.",
  "dice421.stood": "{name} stands.",
  "dice421.timed-out": "{name} is out of time, so the turn is played for them.",
  "dice421.left": "{name} leaves the table.",
  "dice421.tie.start": "The highest die starts",
  "dice421.tie.best": "A tie for best; the highest die wins",
  "dice421.tie.worst": "A tie for worst; the lowest die loses",
  "dice421.toss": "{name} rolls {die}",
  "dice421.judged": "{best} is best with {roll}, and {worst} is worst.",
  "dice421.took": { one: "{name} takes a token from the pot.", other: "{name} takes {count} tokens from the pot." },
  "dice421.took.nenette": {
    one: "{name} takes a token for the nénette.",
    other: "{name} takes {count} tokens for the nénette.",
  },
  "dice421.gave": { one: "{from} gives a token to {to}.", other: "{from} gives {count} tokens to {to}." },
  "dice421.won": "{name} has no tokens left!",

  "dice421.rules": `
Be the first with **no tokens**. A game has two halves: the pot of 21 is shared out, and then passed around.

# The charge
Everyone rolls three dice once. The worst roll takes from the pot as many tokens as the best roll is worth. Whoever
rolls **221**, the nénette, first takes 2 more, whatever the result. This goes on until the pot is empty.

# The discharge
The highest single die starts; after that, the loser of the last round. The starter rolls, and may reroll any of the
dice up to twice. The others must then roll **exactly as many times**, throwing at least one die each time.

The best roll gives the worst as many tokens as it is worth, or all that its owner has. Anyone with no tokens at the end
of a round wins, and the rest are placed by fewest tokens.

# Rolls and their worth`,
  "dice421.rules.daily":
    "# By the day\nA turn has the table’s days. Every roll with nothing to decide is made for you: the whole charge, and the first roll of each turn. You are asked only what to keep, or whether to stand.",
  "dice421.rules.more": `
The 39 plain rolls compare highest die first, so 632 beats 541 and 631. Ties are settled with one die each.

# Playing
- Click a die, or press **1**, **2** or **3**, to keep it.
- **R** or the space bar rolls, and **S** stands.
- A turn has 30 seconds, and is then finished for you.`,
};
