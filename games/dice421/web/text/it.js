export default {
  "dice421.tagline": "Tre dadi, 21 gettoni e la fortuna di un caffè francese.",
  "dice421.report.tokens": "Il flusso dei gettoni",
  "dice421.page.rolls": "Tutti i lanci",
  "dice421.stat.games": "Manche",
  "dice421.stat.charge-rounds": "Giri di carico",
  "dice421.stat.discharge-rounds": "Giri di scarico",
  "dice421.stat.tokens-after-charge": "Gettoni dopo il carico",
  "dice421.stat.tokens-after-discharge": "Gettoni dopo lo scarico",
  "dice421.stat.rounds-won": "Giri di scarico vinti",
  "dice421.stat.four-two-ones": "421 ottenuti",
  "dice421.stat.nenettes": "Nénette",

  "dice421.option.wins": "Durata",
  "dice421.option.wins.value": { one: "Una manche", other: "A {count} vittorie" },
  "dice421.option.wins.hint": "In tre o quattro le manche sono brevi, quindi si può giocare una serie.",
  "dice421.option.clocks": "Dopo 30 secondi, il turno viene finito per te.",
  "dice421.option.stand": "Chi segue può fermarsi",
  "dice421.option.stand.hint": "Altrimenti tutti lanciano tante volte quante chi apre, anche con un 421 in mano.",

  "dice421.kind.four-two-one": "421!",
  "dice421.kind.three-aces": "{digits}, tre assi",
  "dice421.kind.two-aces": "{digits}, due assi",
  "dice421.kind.triple": "{digits}, tris",
  "dice421.kind.run": "{digits}, scala",
  "dice421.kind.plain": "{digits}",
  "dice421.kind.nenette": "{digits}, la nénette",
  "dice421.ladder": "Dal migliore al peggiore",
  "dice421.others": "Altri",
  "dice421.tokens": { one: "{count} gettone", other: "{count} gettoni" },
  "dice421.wins": { one: "{count} manche vinta", other: "{count} manche vinte" },
  "dice421.pot": "Piatto",
  "dice421.player": "Giocatore",
  "dice421.game": "Manche {game}",
  "dice421.round.charge": "Carico, giro {round}",
  "dice421.round.discharge": "Scarico, giro {round}",
  "dice421.aim.charge": "Il lancio peggiore prende gettoni dal piatto.",
  "dice421.aim.discharge": "Il lancio migliore dà gettoni al peggiore.",
  "dice421.goal": "Vince chi resta senza gettoni.",
  "dice421.hint.charge":
    "I gettoni sono da evitare. Prima si divide il piatto: tutti lanciano una volta, e il peggiore ne prende.",
  "dice421.hint.worth":
    "Il lancio migliore decide quanti gettoni si prendono. Il 4-2-1 batte tutto, poi vengono gli assi.",
  "dice421.hint.discharge": "Il piatto è vuoto. Ora fai il lancio migliore del giro per dare via i gettoni.",
  "dice421.hint.keep-or-stand":
    "Tocca i dadi da tenere e rilancia gli altri, oppure fermati. Conviene tenere gli assi.",
  "dice421.hint.keep": "Devi lanciare tante volte quante chi ha iniziato. Prima tocca i dadi da tenere.",
  "dice421.mark.best": "Migliore",
  "dice421.mark.worst": "Peggiore",
  "dice421.mark.winner": "Vince",
  "dice421.mark.left": "Fuori",
  "dice421.last": "Giro precedente",
  "dice421.after.charge": { one: "Gettoni dopo {count} giro di carico", other: "Gettoni dopo {count} giri di carico" },
  "dice421.after.discharge": {
    one: "Gettoni dopo {count} giro di scarico",
    other: "Gettoni dopo {count} giri di scarico",
  },
  "dice421.history.hint":
    "Ogni turno si legge da sinistra a destra. I dadi sottolineati sono stati tenuti dal lancio prima.",

  "dice421.turn": "{name} ha i dadi",
  "dice421.turn.yours": "Tocca a te",
  "dice421.left.free": { one: "ancora {count} lancio", other: "ancora fino a {count} lanci" },
  "dice421.left.exact": { one: "{count} lancio", other: "{count} lanci, come chi ha aperto" },
  "dice421.left.more": { one: "ancora {count} lancio", other: "ancora {count} lanci" },
  "dice421.roll": "Lancia",
  "dice421.reroll": { one: "Rilancia {count} dado", other: "Rilancia {count} dadi" },
  "dice421.stand": "Fermati",
  "dice421.kept": "Tenuto",
  "dice421.auto": "Fai tu il mio primo lancio",
  "dice421.daily": "A giorni, il primo lancio di ognuno è automatico.",
  "dice421.all-kept": "Per tenerli tutti e tre, fermati.",
  "dice421.must-throw": "Devi lanciare tante volte quante chi ha aperto: libera almeno un dado.",
  "dice421.odds.better": "Migliora",
  "dice421.odds.lead": "Va in testa",
  "dice421.odds.top": "421",
  "dice421.percent": "{value}%",

  "dice421.rolled": "{name} fa {roll}",
  "dice421.rolled.again": "{name} li rilancia tutti e tre: {roll}",
  "dice421.rolled.for": "Lancio automatico per {name}: {roll}",
  "dice421.rolled.keeping": "{name} tiene {kept} e fa {roll}",
  "dice421.choice.stand": "Fermarsi con {roll}.",
  "dice421.choice.keep": "Tenere {kept} e rilanciare il resto.",
  "dice421.choice.reroll": "Rilanciare tutti e tre i dadi.",
  "dice421.stood": "{name} si ferma.",
  "dice421.timed-out": "{name} esaurisce il tempo, e il turno si gioca da sé.",
  "dice421.left": "{name} lascia il tavolo.",
  "dice421.tie.start": "Inizia il dado più alto",
  "dice421.tie.best": "Parità tra i migliori; vince il dado più alto",
  "dice421.tie.worst": "Parità tra i peggiori; perde il dado più basso",
  "dice421.toss": "{name} fa {die}",
  "dice421.judged": "Il lancio migliore è di {best}, con {roll}, e il peggiore di {worst}.",
  "dice421.took": {
    one: "{name} prende {count} gettone dal piatto.",
    other: "{name} prende {count} gettoni dal piatto.",
  },
  "dice421.took.nenette": {
    one: "{name} prende {count} gettone per la nénette.",
    other: "{name} prende {count} gettoni per la nénette.",
  },
  "dice421.gave": { one: "{from} dà {count} gettone a {to}.", other: "{from} dà {count} gettoni a {to}." },
  "dice421.won": "{name} non ha più gettoni!",

  "dice421.rules": `
Resta per primo **senza gettoni**. Una manche ha due metà: i 21 del piatto vengono distribuiti, e poi passano di mano.

# Il carico
Tutti lanciano tre dadi una volta. Il lancio peggiore prende dal piatto tanti gettoni quanti ne vale il migliore. Chi
fa **221**, la nénette, ne prende prima altri 2, comunque vada. Si continua finché il piatto è vuoto.

# Lo scarico
Apre chi fa il dado più alto; poi, chi ha perso l’ultimo giro. Chi apre lancia, e può rilanciare i dadi che vuole fino
a due volte. Gli altri devono lanciare **esattamente altrettante volte**, ogni volta almeno un dado.

Il lancio migliore dà al peggiore tanti gettoni quanti ne vale, o tutti quelli che ha chi l’ha fatto. Vince chi chiude
un giro senza gettoni, e gli altri si piazzano da chi ne ha meno.

# I lanci e il loro valore`,
  "dice421.rules.daily":
    "# A giorni\nUn turno ha i giorni del tavolo. Ogni lancio senza nulla da decidere è fatto per te: tutto il carico e il primo lancio di ogni turno. Ti si chiede solo cosa tenere, o se fermarti.",
  "dice421.rules.more": `
I 39 lanci semplici si confrontano dal dado più alto, quindi 632 batte 541 e 631. Le parità si risolvono con un dado a
testa.

# Come giocare
- Fai clic su un dado, o premi **1**, **2** o **3**, per tenerlo.
- **R** o la barra spaziatrice lancia, e con **S** ti fermi.
- Un turno dura 30 secondi, poi viene finito al posto tuo.`,

  "dice421.refusal.already-left": "Quel giocatore se n’è già andato.",
  "dice421.refusal.already-rolled": "Hai già lanciato. Scegli i dadi da tenere e rilancia gli altri.",
  "dice421.refusal.must-reroll": "Chi ha aperto ha lanciato {throws} volte, e devi farlo anche tu.",
  "dice421.refusal.nothing-thrown": "Bisogna rilanciare almeno un dado.",
  "dice421.refusal.roll-first": "Prima lancia tutti e tre i dadi.",
  "dice421.refusal.wins-range": "Per vincere una partita servono da 1 a {max} vittorie.",
};
