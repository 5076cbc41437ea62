export default {
  "castles.tagline": "Costruisci, estrai e marcia in tempo reale, nella nebbia.",
  "castles.report.zones": "Le zone",
  "castles.stat.ticks": "Tick",
  "castles.stat.castles-held": "Castelli posseduti",
  "castles.stat.people": "Persone alla fine",
  "castles.stat.castles-built": "Castelli costruiti",
  "castles.stat.births": "Nascite",
  "castles.stat.people-trained": "Persone addestrate",
  "castles.stat.people-lost": "Persone perse",
  "castles.stat.resources-mined": "Risorse estratte",
  "castles.stat.battles-won": "Battaglie vinte",

  "castles.option.speed": "Velocità",
  "castles.option.speed.hint": "A velocità normale un tick dura mezzo secondo, e una partita al massimo 15 minuti.",
  "castles.speed.slow": "Lenta",
  "castles.speed.normal": "Normale",
  "castles.speed.fast": "Veloce",
  "castles.speed.frantic": "Frenetica",
  "castles.speed.other": "{ms} ms per tick",
  "castles.option.board": "Tabellone",
  "castles.size": "{columns} × {rows} zone",
  "castles.size.auto": "In base al numero di giocatori",
  "castles.option.numbers": "Valori della casa",
  "castles.number.truce_ticks": "Tick di tregua",
  "castles.number.tick_limit": "Tick della partita",
  "castles.number.castle_work": "Tick-operaio per un castello",
  "castles.number.mining_work": "Tick-operaio per estrarre",
  "castles.number.birth_work": "Tick-persona per una nascita",
  "castles.number.crowd": "Persone che riempiono una zona",
  "castles.number.start_deposit": "Giacimenti iniziali",
  "castles.number.rest_ticks": "Tick di riposo",

  "castles.name.commoner": "Popolani",
  "castles.name.worker": "Operai",
  "castles.name.attacker": "Attaccanti",
  "castles.name.defender": "Difensori",
  "castles.name.wood": "Legno",
  "castles.name.gold": "Oro",
  "castles.name.iron": "Ferro",
  "castles.resource.wood": "legno",
  "castles.resource.gold": "oro",
  "castles.resource.iron": "ferro",
  "castles.count.commoner": { one: "{count} popolano", other: "{count} popolani" },
  "castles.count.worker": { one: "{count} operaio", other: "{count} operai" },
  "castles.count.attacker": { one: "{count} attaccante", other: "{count} attaccanti" },
  "castles.count.defender": { one: "{count} difensore", other: "{count} difensori" },
  "castles.count.wood": "{count} di legno",
  "castles.count.gold": "{count} d’oro",
  "castles.count.iron": "{count} di ferro",
  "castles.nothing": "niente",
  "castles.people": { one: "{count} persona", other: "{count} persone" },
  "castles.castles": { one: "{count} castello", other: "{count} castelli" },
  "castles.fate.fell": "Sconfitta",
  "castles.fate.left": "Ritiro",

  "castles.board": "Il tabellone. Le frecce scelgono una zona.",
  "castles.zone.unexplored": "Inesplorata",
  "castles.zone.battle": "Battaglia",
  "castles.zone.castle": "Castello",
  "castles.zone.site": "Cantiere",
  "castles.zone.open": "Terra libera",
  "castles.zone.stale": "all’ultima visita",
  "castles.puff.castle": "Un castello!",
  "castles.puff.truce": "Tregua",
  "castles.puff.won": "Vittoria",
  "castles.truce": "Tregua {time}",
  "castles.time-left": "Tempo rimasto",

  "castles.here": "Qui",
  "castles.train": "Addestra",
  "castles.send": "Invia",
  "castles.stores": "Scorte",
  "castles.deposits": "Nel suolo",
  "castles.carry": "Porta",
  "castles.people.of": "{label} da inviare",
  "castles.carry.of": "{label} da portare",
  "castles.all": "Tutti",
  "castles.most": "tutto",
  "castles.train.worker": "Addestra operai: {count}",
  "castles.train.attacker": "Addestra attaccanti: {count}",
  "castles.train.defender": "Addestra difensori: {count}",
  "castles.price": "Costa",
  "castles.price.commoner": "1 per recluta",
  "castles.presets": "Chi parte",
  "castles.preset.one": "Uno",
  "castles.preset.one.hint": "Invia un esploratore",
  "castles.preset.half": "Metà",
  "castles.preset.half.hint": "Invia metà di ogni tipo",
  "castles.preset.army": "Esercito",
  "castles.preset.army.hint": "Invia attaccanti e difensori",
  "castles.preset.settlers": "Coloni",
  "castles.preset.settlers.hint": "Invia metà degli operai e dei popolani, con i materiali per un castello",
  "castles.preset.all": "Tutti",
  "castles.preset.all.hint": "Invia tutti, con tutte le scorte",
  "castles.send.north": "Invia a nord (W)",
  "castles.send.west": "Invia a ovest (A)",
  "castles.send.south": "Invia a sud (S)",
  "castles.send.east": "Invia a est (D)",
  "castles.aim": "Verso {zone}: {people}.",
  "castles.aim.carrying": "Verso {zone}: {people}, con {goods}.",
  "castles.nobody": "Qui nessuno rientra in questa scelta.",
  "castles.forecast.win": {
    one: "Da ciò che hai visto, vinci e te ne resta {count}.",
    other: "Da ciò che hai visto, vinci e te ne restano {count}.",
  },
  "castles.forecast.loss": {
    one: "Da ciò che hai visto, perdi e a loro ne resta {count}.",
    other: "Da ciò che hai visto, perdi e a loro ne restano {count}.",
  },
  "castles.work.building": "Lavori",
  "castles.work.mining": "Estrazione",
  "castles.work.births": "Nascite",
  "castles.per-minute": "{count} al minuto",
  "castles.halted": "in pausa",
  "castles.note.unexplored": "Vede una zona solo chi vi ha delle persone.",
  "castles.note.stale": "Com’era {time} fa. Manda qualcuno a ricontrollare.",
  "castles.note.loose": "Qui, senza padrone: {goods}.",
  "castles.note.open": "Un operaio con {cost} di ogni risorsa avvia qui un castello.",
  "castles.note.halted": "Per proseguire, al castello servono un operaio e il resto dei materiali.",
  "castles.note.crowded": "In {crowd} non nasce più nessuno. Manda via qualcuno.",
  "castles.spectating": "Gli spettatori vedono solo chi è ancora in gioco. Il replay alzerà la nebbia.",
  "castles.hindsight": "La nebbia si è alzata: ecco tutto ciò che è successo.",
  "castles.out": "Sei fuori. A fine partita, il replay alzerà la nebbia.",

  "castles.how": "Scegli chi parte, poi trascina da una tua zona a un’altra.",
  "castles.hint.build": "Il tuo operaio costruisce un castello. Lascialo dov’è, con le scorte.",
  "castles.hint.move": "Invia un esploratore: trascina dalla tua zona, premi una sua freccia o usa W, A, S e D.",
  "castles.hint.fog": "Vedi solo dove hai persone. Uno, Metà, Esercito e Tutti (tasti da 1 a 5) scelgono chi parte.",
  "castles.hint.truce": "Più persone ci sono in un castello, prima si moltiplicano: tienile a casa quando è pronto.",
  "castles.hint.halted":
    "Non si costruisce nulla. A un castello servono un operaio e {cost} di ogni risorsa in una zona.",
  "castles.hint.train": "Il castello è pronto! Addestra i popolani: prima operai, per estrarre, e poi soldati.",
  "castles.hint.settle": "I coloni fondano un altro castello. Esplora prima di attaccare, e porta dei difensori.",

  "castles.feed": "Notizie",
  "castles.feed.born": { one: "{count} nascita.", other: "{count} nascite." },
  "castles.feed.mined": "Estratto: {goods}.",
  "castles.feed.trained": "{name} ha addestrato {people}.",
  "castles.feed.dead": "{name} ha perso {people}.",
  "castles.event.began": "La partita inizia.",
  "castles.event.truce-over": "La tregua è finita",
  "castles.event.building-started": "Iniziano i lavori in {zone}.",
  "castles.event.building-halted": "Si fermano i lavori in {zone}.",
  "castles.event.castle-built": "Sorge un castello in {zone}.",
  "castles.event.found": "{name} trova {goods} in {zone}.",
  "castles.event.looted": "{name} prende {goods} ai caduti in {zone}.",
  "castles.event.exhausted.wood": "Non c’è più legno in {zone}.",
  "castles.event.exhausted.gold": "Non c’è più oro in {zone}.",
  "castles.event.exhausted.iron": "Non c’è più ferro in {zone}.",
  "castles.event.turned-back": "La tregua respinge {name} da {zone}: la rivendica un altro giocatore.",
  "castles.event.battle-started": "Battaglia in {zone}: {names}.",
  "castles.event.battle-won": "{name} vince in {zone}.",
  "castles.event.battle-won.goods": "{name} vince in {zone}, e ottiene {goods}.",
  "castles.event.battle-lost": "{name} perde in {zone}.",
  "castles.event.battle-lost.goods": "{name} perde in {zone}, e cede {goods}.",
  "castles.event.fell": { one: "{names} cade.", other: "{names} cadono insieme." },
  "castles.event.left": "{names} lascia la partita, e la sua gente sparisce.",

  "castles.column.person": "Persone",
  "castles.column.cost": "Costo",
  "castles.column.attack": "Attacco",
  "castles.column.defence": "Difesa",
  "castles.born": "nascono",
  "castles.rules": `
Resta l’**ultimo giocatore con delle persone**. Non ci sono turni: il gioco avanza a ogni tick, che a velocità normale
è mezzo secondo. Vedi solo le zone dove hai qualcuno. Questi sono i valori standard, che un tavolo può cambiare.

# Ciò che accade da sé
- Un operaio con {castle_cost} di legno, d’oro e di ferro **costruisce un castello**, in {castle_work} tick-operaio.
  Chiunque può finire un cantiere abbandonato, o occupare un castello vuoto.
- In un castello, gli operai **estraggono** una unità di ogni risorsa ogni {mining_work} tick-operaio, finché durano i
  giacimenti.
- In un castello **nasce** un popolano ogni {birth_work} tick-persona, finché la zona non conta {crowd} persone.
- Dove si incontrano due giocatori c’è **battaglia**, e nient’altro.

# Ciò che ordini tu
**Addestra** i popolani in un castello, pagando con le scorte di quella zona.`,
  "castles.rules.more": `
**Sposta** le persone in una zona vicina. Portano ciò che scegli, e l’ultimo a partire prende tutto. Partono alla fine
del tick, dopo le battaglie, e poi riposano per {rest_ticks} tick. Per i primi {truce_ticks} tick una tregua respinge
chi punta alla zona di un altro giocatore.

# Battaglie
A ogni tick, ogni parte infligge tante ferite quanto è il suo attacco totale, divise tra gli altri. Una persona muore
con {toughness} ferite per ogni punto di difesa: prima i difensori, poi attaccanti, popolani e operai. I superstiti
prendono le scorte dello sconfitto.

# La fine
Dopo {tick_limit} tick, chi resta è ordinato per castelli e poi per persone. Chi è assente per un minuto esce dal
gioco, a meno che il tavolo non preveda un bot al suo posto.

# Come giocare
Trascina da una tua zona a un’altra, o premi una delle sue frecce. In un viaggio lungo le persone ripartono dopo ogni
riposo, finché questa pagina resta aperta.

| Tasto | Azione |
|---|---|
| Frecce, **N** | scegli una zona, o la prossima delle tue |
| Da **1** a **5** | chi parte: uno, metà, esercito, coloni, tutti |
| **W A S D**, o Maiusc e una freccia | inviali |
| **Z**, **X**, **C** | addestra un operaio, attaccante o difensore; con Maiusc, tutti |
| Esc | annulla i viaggi |`,

  "castles.refusal.already-out": "Quel giocatore è già fuori.",
  "castles.refusal.bad-board": "Al tabellone servono giacimenti per ogni zona, e una zona propria per ogni giocatore.",
  "castles.refusal.board-too-small": "Un tabellone di {zones} zone non basta per {players} giocatori.",
  "castles.refusal.no-castle": "Si addestra solo in una zona con un castello.",
  "castles.refusal.nobody-chosen": "Scegli almeno una persona.",
  "castles.refusal.nobody-there": "Non hai nessuno in quella zona.",
  "castles.refusal.not-a-trade": "I popolani nascono da sé. Addestra operai, attaccanti o difensori.",
  "castles.refusal.not-neighbours": "Ci si sposta di una zona alla volta: a nord, sud, est o ovest.",
  "castles.refusal.number-range": "{name} deve essere tra {min} e {max}.",
  "castles.refusal.still-resting": "Alcuni sono appena arrivati e stanno ancora riposando.",
  "castles.refusal.too-few-commoners": "Si possono addestrare solo popolani, e lì ne hai troppo pochi.",
  "castles.refusal.too-few-goods": "Non hai abbastanza {resource} in quella zona.",
  "castles.refusal.too-few-people": "Lì non hai così tante persone senza ordini.",
};
