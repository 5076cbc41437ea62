export default {
  "invasion.tagline": "Dadi rossi, dadi blu e 42 territori da conquistare.",
  "invasion.seats-hint": "La sequenza di gioco viene sorteggiata all’inizio della partita.",
  "invasion.report.board": "Il tabellone",
  "invasion.stat.rounds": "Round",
  "invasion.stat.territories": "Territori",
  "invasion.stat.conquests": "Conquiste",
  "invasion.stat.eliminations": "Rivali sconfitti",
  "invasion.stat.rolls": "Lanci",
  "invasion.stat.armies-destroyed": "Armate distrutte",
  "invasion.stat.armies-lost": "Armate perse",

  "invasion.board": "Tabellone",
  "invasion.board.halcyra": "Sei terre attorno a un mare",
  "invasion.board.ombrava": "Lunghi fronti lungo un fiume",
  "invasion.board.kesmere": "Piccolo, per una partita breve",
  "invasion.board.no-upload": "Nessuno",
  "invasion.board.hint": "Qualsiasi file .map di Domination o Conquest, fino a 1000 territori.",
  "invasion.board.size": {
    one: "{name}: {territories} territori in un raggruppamento",
    other: "{name}: {territories} territori in {count} raggruppamenti",
  },
  "invasion.gallery": "Tabelloni",
  "invasion.gallery.make": "Carica un tabellone",
  "invasion.gallery.size": "Territori: {territories} · Raggruppamenti: {regions}",
  "invasion.board.small": "Questo tabellone ha meno territori che giocatori al tavolo.",
  "invasion.board.own": "Tabellone caricato",
  "invasion.preset": "Regole",
  "invasion.preset.standard": "Standard",
  "invasion.preset.classic": "Classiche",
  "invasion.option.move_in": "Avanzata libera",
  "invasion.option.move_in.hint": "Dopo una conquista, fai entrare quante armate vuoi.",
  "invasion.option.cards": "Carte",
  "invasion.option.cards.hint": "Le conquiste danno carte segrete. Ogni tris vale più armate del precedente.",
  "invasion.option.rounds": "Limite di round",
  "invasion.option.minutes": "Limite di minuti",
  "invasion.option.clocks": "30 secondi per i rinforzi e per ogni attacco.",
  "invasion.option.none": "0 vuol dire senza limite.",
  "invasion.limit.rounds": { one: "1 round", other: "Fino a {count} round" },
  "invasion.limit.minutes": { one: "1 minuto", other: "Fino a {count} minuti" },

  "invasion.colour.red": "Rosso",
  "invasion.colour.blue": "Blu",
  "invasion.colour.green": "Verde",
  "invasion.colour.yellow": "Giallo",
  "invasion.colour.purple": "Viola",
  "invasion.colour.orange": "Arancione",
  "invasion.percent": "{value}%",
  "invasion.percent.above": ">{value}%",
  "invasion.percent.below": "<{value}%",

  "invasion.map": "Mappa di {name}. Le frecce passano da un territorio all’altro, e Invio ne sceglie uno.",
  "invasion.territory": "{name}, in {region}",
  "invasion.territory.held": { one: "{owner}, {count} armata", other: "{owner}, {count} armate" },
  "invasion.territory.chance": "{chance} di conquistarlo",
  "invasion.region": "{name} +{bonus}",
  "invasion.region.held": "in mano a {name}",
  "invasion.dice": "L’ultimo lancio",
  "invasion.dice.idle": "Rosso attacca, blu difende",

  "invasion.caption": { one: "{count} territorio", other: "{count} territori" },
  "invasion.round": "Round {round}",
  "invasion.round.of": "Round {round}/{limit}",
  "invasion.ledger": "Proprietà",
  "invasion.ledger.player": "Giocatore",
  "invasion.ledger.player.long": "Giocatori, nella sequenza di gioco",
  "invasion.ledger.territories": "Terr.",
  "invasion.ledger.territories.long": "Territori posseduti",
  "invasion.ledger.armies": "Arm.",
  "invasion.ledger.armies.long": "Armate sul tabellone",
  "invasion.ledger.income": "Rinf.",
  "invasion.ledger.income.long": "Rinforzi al prossimo turno",
  "invasion.ledger.reserve": "+{count}",
  "invasion.out.eliminated": "Fuori gioco",
  "invasion.out.resigned": "Ha lasciato",
  "invasion.defence": "Se mi attaccano, difendo con",
  "invasion.defence.daily": "Quest’ordine difende per te. Cambialo quando vuoi.",
  "invasion.defence.most": "Massimo",
  "invasion.defence.one": "Un dado",
  "invasion.defence.ask": "Chiedi",
  "invasion.defence.one.note": "un dado",
  "invasion.defence.ask.note": "sceglie",

  "invasion.waiting.colours": "{name} sta scegliendo il colore",
  "invasion.waiting.placement": "Si posizionano le armate",
  "invasion.waiting.reinforce": "{name} colloca i rinforzi",
  "invasion.waiting.attack": "{name} è all’attacco",
  "invasion.waiting.defend": "{name} sceglie come difendere {to}",
  "invasion.waiting.move-in": "{name} entra in {to}",
  "invasion.waiting.over": "La guerra è finita",
  "invasion.waiting.hint": "Inizia il turno con un intero raggruppamento per averne il bonus.",
  "invasion.colours.title": "Scegli il tuo colore",
  "invasion.place.title": { one: "Posiziona {count} armata", other: "Posiziona {count} armate" },
  "invasion.place.opening": "Scegli i tuoi territori. Si posiziona tutti insieme, e il resto va a posto da sé.",
  "invasion.place.hint": "Scegli i tuoi territori. I rinforzi non collocati in tempo sono persi.",
  "invasion.place.untimed": "Scegli i tuoi territori, o distribuisci il resto sul fronte.",
  "invasion.place.handful": "Ogni tocco posiziona",
  "invasion.place.all": "Tutte",
  "invasion.place.spread": "Distribuisci il resto",
  "invasion.attack": "Attacca",
  "invasion.attack.from": "Da dove attacchi?",
  "invasion.attack.to": "Che cosa attacca {from}?",
  "invasion.attack.nowhere": "{from} non confina con nemici",
  "invasion.attack.hint":
    "Scegli un territorio con armate in più. I confinanti mostrano la tua probabilità di prenderli.",
  "invasion.attack.title": "{from} → {to}",
  "invasion.force": "{name} ({count})",
  "invasion.assault": "Assalto {chance}",
  "invasion.odds": {
    one: "Un assalto continua finché vince o si esaurisce. La difesa ha 1 dado.",
    other: "Un assalto continua finché vince o si esaurisce. La difesa ha {count} dadi.",
  },
  "invasion.odds.about": "Con così tante armate, {chance} è una buona stima.",
  "invasion.keep": "In riserva: {count}",
  "invasion.roll": "Lancia {count}",
  "invasion.outcome.win": "{chance} perde solo la difesa",
  "invasion.outcome.split": "{chance} una perdita a testa",
  "invasion.outcome.lose": "{chance} perdi solo tu",
  "invasion.outcome.short.win": "▲{chance}",
  "invasion.outcome.short.split": "={chance}",
  "invasion.outcome.short.lose": "▼{chance}",
  "invasion.fortify": "Sposta",
  "invasion.fortify.from": "Quali armate sposti?",
  "invasion.fortify.to": "Dove vanno da {from}?",
  "invasion.fortify.nowhere": "{from} non ha collegamenti con gli altri tuoi territori",
  "invasion.fortify.hint": "Un solo movimento attraverso i tuoi territori. Chiude il turno.",
  "invasion.fortify.title": "Rinforza {to} da {from}",
  "invasion.fortify.go": "Sposta e finisci",
  "invasion.move": { one: "Sposta {count} armata", other: "Sposta {count} armate" },
  "invasion.end-turn": "Fine turno",
  "invasion.back": "Indietro",
  "invasion.defend.attack": "{name} attacca {to}",
  "invasion.defend.assault": "{name} assalta {to}",
  "invasion.defend.hint":
    "{from} ha {theirs} armate, e tu {yours}. Due dadi vincono più spesso, ma rischiano due armate.",
  "invasion.defend.dice": { one: "Difendi con 1 dado", other: "Difendi con {count} dadi" },

  "invasion.move-in.title": "Hai preso {to}. Quante entrano?",
  "invasion.move-in.hint": "Un’armata deve restare indietro.",
  "invasion.move-in": "Avanza",
  "invasion.move-in.none": "Nessun’altra",
  "invasion.card.infantry": "Fanteria",
  "invasion.card.cavalry": "Cavalleria",
  "invasion.card.artillery": "Artiglieria",
  "invasion.card.wild": "Jolly",
  "invasion.cards": { one: "{count} carta", other: "{count} carte" },
  "invasion.cards.none": "Conquista per avere una carta",
  "invasion.cards.due": "Una carta alla fine di questo turno",
  "invasion.cards.look": "Gira le carte",
  "invasion.cards.next": "Pross. tris",
  "invasion.trade": "Cambia per +{armies}",
  "invasion.trade.another": "Altro tris",
  "invasion.trade.title": "Cambia un tris di carte",
  "invasion.trade.full": "Con cinque carte o più, devi cambiare prima di proseguire.",
  "invasion.trade.hint": "Hai un tris. Cambialo prima di posizionare l’ultima armata, o tienilo.",

  "invasion.hint.goal": "Vince l’ultimo rimasto. Scegli i tuoi territori per mettere armate dove vuoi attaccare.",
  "invasion.hint.region": "{name} rende +{bonus} a turno, e ne hai {held} su {size}. Posiziona lì le tue armate.",
  "invasion.hint.attack": "Scegli un tuo territorio con almeno 2 armate. Attacca quanto vuoi, poi finisci il turno.",
  "invasion.hint.target": "Ogni nemico vicino mostra la tua probabilità di prenderlo. Oltre il 70% conviene.",
  "invasion.hint.odds": "L’assalto lancia per te fino alla fine. A parità vince la difesa.",
  "invasion.hint.move-in": "Avanza per attaccare ancora, ma lascia una guardia se resta un nemico vicino.",
  "invasion.hint.card": "Una conquista nel turno dà una carta. Tre uguali, o una per tipo, valgono armate.",
  "invasion.hint.fortify": "Finito di attaccare? Sposta porta al fronte le armate ferme e chiude il turno.",

  "invasion.choice.place": "Rinforzare {list}.",
  "invasion.choice.spread": "Distribuire le armate sul fronte.",
  "invasion.choice.attack": "Attaccare {to} da {from}, lanciando {dice}.",
  "invasion.choice.assault": "Assaltare {to} da {from}.",
  "invasion.choice.keep": "Tenerne {keep} in riserva.",
  "invasion.choice.move-in": "Farne entrare {armies} in più in {to}.",
  "invasion.choice.stay": "Non farne entrare altre in {to}.",
  "invasion.choice.fortify": "Spostarne {armies} da {from} a {to} e finire il turno.",
  "invasion.choice.end-turn": "Fermarsi e finire il turno.",

  "invasion.log.order": "La sequenza di gioco è {names}.",
  "invasion.log.colour": "{name} sceglie il colore: {colour}.",
  "invasion.log.dealt": {
    one: "I territori sono assegnati. Ogni giocatore ha {count} armata.",
    other: "I territori sono assegnati. Ogni giocatore ha {count} armate.",
  },
  "invasion.log.placed": {
    one: "{name} posiziona {count} armata in {to}.",
    other: "{name} posiziona {count} armate in {to}.",
  },
  "invasion.log.spread": {
    one: "{name} distribuisce {count} armata lungo il fronte.",
    other: "{name} distribuisce {count} armate lungo il fronte.",
  },
  "invasion.log.turn": {
    one: "Round {round}: {name} riceve {count} armata",
    other: "Round {round}: {name} riceve {count} armate",
  },
  "invasion.log.forfeited": {
    one: "{name} esaurisce il tempo e perde {count} armata.",
    other: "{name} esaurisce il tempo e perde {count} armate.",
  },
  "invasion.log.challenged": "{name} deve scegliere come difendere {to}.",
  "invasion.log.hit": "{from} fa {red} contro {blue}: {to} perde {destroyed}.",
  "invasion.log.split": "{from} fa {red} contro {blue}: perde 1, come {to}.",
  "invasion.log.repelled": "{from} fa {red} contro {blue} in {to}, e perde {lost}.",
  "invasion.log.conquered": {
    one: "{name} strappa {to} a {loser} con {count} armata.",
    other: "{name} strappa {to} a {loser} con {count} armate.",
  },
  "invasion.log.eliminated": "{name} elimina {loser}.",
  "invasion.log.fortified": {
    one: "{name} sposta {count} armata da {from} a {to}.",
    other: "{name} sposta {count} armate da {from} a {to}.",
  },
  "invasion.log.moved-in": "{name} ne fa entrare {armies} in più in {to}.",
  "invasion.log.card-earned": "{name} ottiene una carta.",
  "invasion.log.card-drawn": "La carta: {card}.",
  "invasion.log.cards-taken": "{name} prende {cards} a {loser}.",
  "invasion.log.trade-demanded": "{name} ha la mano piena e deve cambiare.",
  "invasion.log.traded": "{name} cambia un tris ({cards}) per {armies} armate.",
  "invasion.log.passed": "{name} finisce il turno.",
  "invasion.log.timed-out": "{name} esaurisce il tempo, e il turno passa.",
  "invasion.log.defence.most": "{name} difenderà con tutti i dadi.",
  "invasion.log.defence.one": "{name} difenderà con un dado.",
  "invasion.log.defence.ask": "{name} sceglierà ogni difesa.",
  "invasion.log.resigned": "{name} abbandona. Le sue armate restano a difendere.",
  "invasion.log.limit": "Il limite è raggiunto. Decidono i territori, poi le armate.",

  "invasion.rules.classic":
    "# Opzioni classiche\n- **Avanzata libera:** dopo una conquista scegli quante altre armate entrano. Una resta indietro.\n- **Carte:** un turno con una conquista dà una carta segreta. Durante i rinforzi, cambiane tre uguali o una per tipo; il jolly vale per qualsiasi carta. I tris rendono 4, 6, 8, 10, 12, 15 armate, poi 5 in più ogni volta, chiunque li cambi. Con cinque carte devi cambiare. Chi prende l’ultimo territorio di un giocatore ne prende le carte.",
  "invasion.rules.daily":
    "# A giorni\nI giorni del tavolo coprono tutto il tuo turno, al posto degli orologi qui sopra. I colori sono assegnati, e il tuo ordine permanente difende per te: nessuno viene interpellato.",
  "invasion.rules.goal":
    "Resta l’ultimo giocatore sul tabellone. Confinano i territori che si toccano, o che una rotta tratteggiata unisce. Un raggruppamento dà il suo bonus a chi lo possiede tutto.",
  "invasion.rules": `
# Fase iniziale
Si sorteggia la sequenza di gioco, e in quell’ordine si scelgono i colori, con 10 secondi a testa. I territori vengono
divisi in parti uguali. Poi tutti hanno 60 secondi per posizionare, insieme, le altre armate.

| Giocatori | 3 | 4 | 5 | 6 |
|---|---|---|---|---|
| Armate a testa, con 42 territori | 40 | 35 | 30 | 25 |
| Punti al vincitore | 16 | 24 | 32 | 40 |
| Punti al secondo | 4 | 6 | 8 | 10 |

# Il tuo turno
- **Ricevi rinforzi** per un terzo dei tuoi territori, arrotondato in su, più i bonus dei tuoi raggruppamenti. Dopo 30
  secondi perdi quelli che ti restano in mano.
- **Attacca** oltre un confine quante volte vuoi, con 1, 2 o 3 armate. Una rimane sempre a casa.
- **Sposta** armate una sola volta, passando per i tuoi territori. Così finisce il turno, come dopo 30 secondi senza
  fare nulla.

# I dadi
L’attacco lancia un dado rosso per armata, e la difesa 1 o 2 dadi blu. Si confrontano i più alti, poi i secondi. Il
dado più basso perde un’armata, e **a parità vince la difesa**. Quando cade l’ultimo difensore, entrano solo le armate
di quel lancio.

Un **assalto** lancia ancora e ancora, finché vince o ti restano solo le armate in riserva. Il tuo
**ordine permanente** dice come difendi: con tutti i dadi, con uno, o chiedendolo a te, con 10 secondi per rispondere.

# La fine
Vince l’ultimo giocatore rimasto, e l’ultimo eliminato è secondo. Se abbandoni, le tue armate restano a difendere. Con
un limite di round o di minuti, decidono i territori e poi le armate.

# Tasti
Vai alla mappa con Tab, muoviti con le frecce e scegli con Invio. Ogni pulsante mostra il suo tasto, ed Esc annulla
una scelta.`,

  "invasion.refusal.already-out": "Sei fuori da questa partita.",
  "invasion.refusal.attack-count": "Armate con cui {territory} può attaccare: da 1 a {max}.",
  "invasion.refusal.attack-or-move": "Ora puoi attaccare, spostare o finire il turno.",
  "invasion.refusal.board-too-small": "Il tabellone ha {territories} territori, troppo pochi per {players} giocatori.",
  "invasion.refusal.cards-not-held": "Non hai quelle carte.",
  "invasion.refusal.choose-colour": "Prima scegli il tuo colore.",
  "invasion.refusal.colour-taken": "Quel colore è di un altro giocatore.",
  "invasion.refusal.defend-count": "Puoi difendere con 1 o 2 dadi.",
  "invasion.refusal.defend-first": "Scegli con quanti dadi difendere.",
  "invasion.refusal.keep-count": "Un assalto da {territory} può tenere in riserva da 1 a {max} armate.",
  "invasion.refusal.last-army": "L’ultima armata di {territory} deve restare lì.",
  "invasion.refusal.move-count": "Puoi spostare da 1 a {max} armate da {territory}.",
  "invasion.refusal.move-in-count": "Possono entrare da 0 a {max} armate in più.",
  "invasion.refusal.move-in-first": "Prima scegli quante altre armate entrano.",
  "invasion.refusal.no-border": "Nessun confine porta da {from} a {to}.",
  "invasion.refusal.no-asking": "A giorni non si interpella il difensore. Difendi con il massimo dei dadi o con uno.",
  "invasion.refusal.no-path": "Nessun percorso nei tuoi territori porta da {from} a {to}.",
  "invasion.refusal.no-such-territory": "Il tabellone non ha un territorio numero {territory}.",
  "invasion.refusal.not-a-set":
    "Un tris è fatto di tre carte uguali, o di una per tipo. Il jolly vale per qualsiasi carta.",
  "invasion.refusal.not-your-territory": "{territory} non ti appartiene.",
  "invasion.refusal.option-out-of-range": "L’opzione {option} può valere al massimo {max}.",
  "invasion.refusal.own-territory": "{territory} ti appartiene già.",
  "invasion.refusal.place-count": "Puoi posizionare da 1 a {max} armate.",
  "invasion.refusal.place-first": "Prima posiziona tutte le tue armate.",
  "invasion.refusal.trade-first": "Hai la mano piena. Prima cambia un tris.",
  "invasion.refusal.unfit-board": "Quel tabellone non è giocabile: {cause}.",
};
