export default {
  "creatures.tagline": "Crea un team di sei, leggi il rivale e scegli in segreto.",
  "creatures.seats-hint": "I due Trainer scelgono insieme.",
  "creatures.page.teams": "Crea team",
  "creatures.page.generations": "Generazioni",
  "creatures.report.types": "Efficacia dei tipi",
  "creatures.report.coverage": "Copertura del team di {trainer}",
  "creatures.caption": "{able} su {size} in forze",

  "creatures.stat.turns": "Turni",
  "creatures.stat.knock-outs": "KO inflitti",
  "creatures.stat.damage-dealt": "Danni inflitti",
  "creatures.stat.biggest-hit": "Colpo più forte",
  "creatures.stat.super-effective-hits": "Colpi super efficaci",
  "creatures.stat.switches": "Scambi",

  "creatures.stat-name.hp": "HP",
  "creatures.stat-name.attack": "Attacco",
  "creatures.stat-name.defence": "Difesa",
  "creatures.stat-name.special-attack": "Attacco Speciale",
  "creatures.stat-name.special-defence": "Difesa Speciale",
  "creatures.stat-name.speed": "Velocità",
  "creatures.stat-name.accuracy": "Precisione",
  "creatures.stat-name.evasion": "Elusione",
  "creatures.stat-short.attack": "Attacco",
  "creatures.stat-short.defence": "Difesa",
  "creatures.stat-short.special-attack": "Att. Sp.",
  "creatures.stat-short.special-defence": "Dif. Sp.",
  "creatures.stat-short.speed": "Velocità",
  "creatures.stat-short.accuracy": "Precisione",
  "creatures.stat-short.evasion": "Elusione",
  "creatures.stat-abbreviation.attack": "Att",
  "creatures.stat-abbreviation.defence": "Dif",
  "creatures.stat-abbreviation.special-attack": "AtS",
  "creatures.stat-abbreviation.special-defence": "DfS",
  "creatures.stat-abbreviation.speed": "Vel",
  "creatures.category.physical": "Fisica",
  "creatures.category.special": "Speciale",
  "creatures.category.status": "Status",
  "creatures.kind.weather": "Meteo",
  "creatures.kind.terrain": "Terreno",
  "creatures.kind.room": "Stanza",
  "creatures.gender": "Genere",
  "creatures.gender.male": "Maschio",
  "creatures.gender.female": "Femmina",
  "creatures.gender.genderless": "Nessuno",
  "creatures.ability": "Abilità",
  "creatures.item": "Strumento",
  "creatures.items": "Strumenti",
  "creatures.item.none": "Nessuno",
  "creatures.item.lost": "perso",
  "creatures.weight": "{kg} kg",
  "creatures.generation.yours": "Tua: {name}",
  "creatures.generation.title": "{number} · {title}",

  "creatures.turn": "Turno {turn}",
  "creatures.turns-left": { one: "{count} turno", other: "{count} turni" },
  "creatures.limit-near": { one: "Ultimo turno prima del limite", other: "{count} turni al limite" },
  "creatures.hp": "{hp}/{full} HP",
  "creatures.out": "KO",
  "creatures.in-field": "In campo",
  "creatures.unseen": "Non ancora vista",
  "creatures.choose": "Scegli tu",
  "creatures.choosing": "Sta scegliendo…",
  "creatures.ready": "Ha scelto",
  "creatures.ready.own": "Fatto · puoi cambiare",
  "creatures.help": "Scegli una mossa o scambia creatura.",
  "creatures.help.shared":
    "Ogni Trainer ha i suoi tasti. Le scelte non si vedono, e si possono cambiare finché non ci sono entrambe.",
  "creatures.help.leads": "Scegli chi comincia. Anche il rivale sceglie in segreto.",
  "creatures.help.replacements": "Scegli chi entra in campo.",
  "creatures.help.leaving": "Scegli chi prende il posto di {creature}.",
  "creatures.help.leaving-first": "Scegli chi prende il posto di {creature}. Il nemico deve ancora agire.",
  "creatures.limit.locked": "{cause}: {creature} può usare solo {move}.",
  "creatures.limit.both": "{cause}: {creature} può usare solo {move}, e non può uscire.",
  "creatures.limit.trapped": "{creature} ora non può uscire.",
  "creatures.first-match.1":
    "Per vincere manda KO tutto l’altro team. Scegli una mossa: il rivale sceglie insieme a te.",
  "creatures.first-match.2": "Ogni mossa mostra gli HP che toglierebbe; ▲ è un punto debole. Parte il più veloce.",
  "creatures.first-match.3": "Scontro sfavorevole? Scambia creatura: costa il turno. In Dettagli vedi le sue mosse.",
  "creatures.first-match.4": "Alzare una statistica conviene finché restano molti HP. Uno scambio la azzera.",
  "creatures.details": "Dettagli",
  "creatures.details.title": "Team di {trainer}",
  "creatures.details.hidden-moves": "Le sue mosse compaiono quando le usa.",
  "creatures.details.unseen": {
    one: "Una creatura non si è ancora vista.",
    other: "{count} creature non si sono ancora viste.",
  },
  "creatures.move.pp": "PP {pp}/{full}",
  "creatures.move.uses": "PP {pp}",
  "creatures.move.sure": "non fallisce mai",
  "creatures.move.priority": "priorità {priority}",
  "creatures.move.charges": "con carica",
  "creatures.critical": "critico!",
  "creatures.hint.strong": "▲ {damage} HP · forte {times}",
  "creatures.hint.plain": "{damage} HP",
  "creatures.hint.weak": "▼ {damage} HP · debole {times}",
  "creatures.hint.hits": { one: "{hits} colpo", other: "{hits} colpi" },
  "creatures.hint.none": "✕ Nessun effetto",
  "creatures.hint.no-pp": "✕ Senza PP: fallirà",

  "creatures.choice.better": "✓ Meglio",
  "creatures.choice.played": "✕ Giocato",
  "creatures.choice.move": "{creature} usa {move}.",
  "creatures.choice.damage": "Toglie {damage} dei {hp} HP di {creature}.",
  "creatures.choice.shielded": "Infligge {damage} HP. {effect} protegge {creature} con {hp} HP.",
  "creatures.choice.no-effect": "Non ha effetto.",
  "creatures.choice.turn": "Far entrare {creature}.",
  "creatures.choice.leads": "Cominciare con {creature}.",
  "creatures.choice.replacements": "Mandare in campo {creature}.",
  "creatures.log.teams-shown": "I team",
  "creatures.log.whose": "{creature} di {trainer}",
  "creatures.log.entered": "{trainer} manda in campo {creature}.",
  "creatures.log.switched": "{trainer} fa entrare {creature}.",
  "creatures.log.used": "{creature} usa {move}.",
  "creatures.log.failed.no-pp": "I PP sono esauriti, e la mossa fallisce.",
  "creatures.log.failed.missed": "Il colpo va a vuoto.",
  "creatures.log.failed.immune": "Il bersaglio è immune.",
  "creatures.log.failed.no-effect": "Non succede nulla.",
  "creatures.log.hit.strong": "Colpito un punto debole: {creature} perde {amount} HP!",
  "creatures.log.hit.plain": "{creature} perde {amount} HP.",
  "creatures.log.hit.weak": "{creature} resiste, e perde {amount} HP.",
  "creatures.log.critical": "Colpo critico!",
  "creatures.log.absorbed": "{effect} prende il colpo per {creature}, e perde {amount} HP.",
  "creatures.log.hits": { one: "Ha colpito una volta.", other: "Ha colpito {count} volte." },
  "creatures.log.switch-asked": "{creature} torna indietro.",
  "creatures.log.forced-out": "{creature} deve lasciare il campo.",
  "creatures.log.hurt": "{creature} perde {amount} HP per {cause}.",
  "creatures.log.healed": "{creature} recupera {amount} HP con {cause}.",
  "creatures.log.raised": { one: "{creature}: {stat} sale.", other: "{creature}: {stat} sale di {count} livelli." },
  "creatures.log.lowered": {
    one: "{creature}: {stat} scende.",
    other: "{creature}: {stat} scende di {count} livelli.",
  },
  "creatures.log.sapped": "{move} di {creature} scende a {pp} PP.",
  "creatures.log.triggered": "Si attiva {ability} di {creature}.",
  "creatures.log.item-triggered": "Si attiva lo strumento di {creature}: {item}.",
  "creatures.log.item-used": "{creature} ha consumato il suo strumento: {item}.",
  "creatures.log.item-lost": "{creature} perde il suo strumento: {item}.",
  "creatures.log.knocked-out": "{creature} va KO!",
  "creatures.log.won": "{trainer} vince la battaglia",
  "creatures.log.won-on-hp": "Raggiunto il limite, vince {trainer} con più HP",
  "creatures.log.draw": "La battaglia finisce in parità",

  "creatures.option.generation": "Generazione",
  "creatures.option.own": "Una tua generazione",
  "creatures.option.uploaded": "Generazione caricata",
  "creatures.option.no-upload": "Nessuna",
  "creatures.option.size": "Creature per team",
  "creatures.option.teams-of": "Team fino a {count}",
  "creatures.option.unique": "Ogni specie una volta per team",
  "creatures.variant.choose_replacement": "Scegli chi entra",
  "creatures.variant-hint.choose_replacement": "Dopo un KO scegli la prossima creatura, a fine turno.",
  "creatures.variant.team_preview": "Prima si vedono i team",
  "creatures.variant-hint.team_preview": "Si vedono le specie di entrambi, e ognuno sceglie in segreto chi comincia.",
  "creatures.variant.brisk": "Lotta rapida",
  "creatures.variant-hint.brisk": "I colpi fanno il triplo del danno, e la lotta dura circa la metà.",
  "creatures.option.clock": "Tempo per scegliere",
  "creatures.option.seconds": "{seconds} secondi per turno",
  "creatures.option.no-clock": "Senza orologio",

  "creatures.pick.random": {
    one: "Una creatura a caso, se non scegli.",
    other: "{count} creature a caso, se non scegli.",
  },
  "creatures.pick.build": "Crea un team",
  "creatures.pick.edit": "Modifica",
  "creatures.pick.clear": "A caso",

  "creatures.builder.intro": "I team che salvi qui ti vengono proposti ogni volta che ti siedi a Creatures.",
  "creatures.builder.trainer": "Trainer",
  "creatures.builder.name": "Nome del team",
  "creatures.builder.load": "Team già pronti",
  "creatures.builder.load-prompt": "Scegli…",
  "creatures.builder.saved-team": "Salvato: {name}",
  "creatures.builder.suggested": "Suggerito: {name}",
  "creatures.builder.left-out": {
    one: "Una creatura non va bene per questo tavolo, ed è rimasta fuori.",
    other: "{count} creature non vanno bene per questo tavolo, e sono rimaste fuori.",
  },
  "creatures.builder.items-left-out": "Gli strumenti che mancano in questa generazione sono stati tolti.",
  "creatures.builder.random": "Team a caso",
  "creatures.builder.save": "Salva",
  "creatures.builder.saved": "Salvato: {name}.",
  "creatures.builder.unnamed": "Team {name}",
  "creatures.builder.delete": "Elimina il team salvato {name}",
  "creatures.builder.done": "Fatto",
  "creatures.builder.search": "Creature",
  "creatures.builder.search-hint": "Cerca per nome, tipo o mossa",
  "creatures.builder.nothing-found": "Nessuna creatura ha quel nome, tipo o mossa.",
  "creatures.builder.empty": {
    one: "Scegli una creatura.",
    other: "Scegli fino a {count} creature. Entrano nell’ordine della formazione.",
  },
  "creatures.builder.full": "Il team è al completo con {count}. Prima togline una.",
  "creatures.builder.moves": "Mosse: {count} su {most}",
  "creatures.builder.earlier": "Sposta prima",
  "creatures.builder.later": "Sposta dopo",
  "creatures.builder.remove": "Togli dal team",

  "creatures.import": "Importa",
  "creatures.import.title": "Importa una squadra",
  "creatures.import.label": "Incolla una squadra di Showdown",
  "creatures.import.read": "Usa questa squadra",
  "creatures.import.file": "Oppure apri il file di una squadra",
  "creatures.export": "Esporta",
  "creatures.export.title": "Esporta la squadra",
  "creatures.export.label": "Nel formato di Showdown",
  "creatures.export.no-trainer": "Questo formato non conserva il nome dell’allenatore.",
  "creatures.export.copy": "Copia",
  "creatures.export.copied": "Squadra copiata.",
  "creatures.export.selected": "Il testo è selezionato, pronto da copiare.",
  "creatures.left-out": "Ciò che resta fuori dalla squadra",
  "creatures.left-out.lacking": "Ciò che questa generazione non usa: {parts}.",
  "creatures.left-out.species": "{text} non è in questa generazione.",
  "creatures.left-out.extra-member": "Non c’è posto per {species}: la squadra è al completo.",
  "creatures.left-out.twice": "{species} può stare in squadra una volta sola.",
  "creatures.left-out.form": "{species} qui non ha la forma {text}.",
  "creatures.left-out.gender": "{species} non può essere di quel sesso.",
  "creatures.left-out.ability": "{species} qui non può avere l’abilità {text}.",
  "creatures.left-out.item": "{species} non può tenere {text}: questa generazione non ha quello strumento.",
  "creatures.left-out.move": "{species} qui non può imparare {text}.",
  "creatures.left-out.extra-move": "{species} conosce al massimo quattro mosse diverse: {text} è di troppo.",
  "creatures.left-out.other": "{species}: «{text}» qui non ha significato.",
  "creatures.left-out.suggestion": "Intendevi {suggestion}?",
  "creatures.left-out.hint": "Una creatura rimasta senza abilità, o senza alcuna mossa, riceve quelle suggerite.",
  "creatures.lacking.nickname": "soprannomi",
  "creatures.lacking.item": "strumenti",
  "creatures.lacking.level": "livelli",
  "creatures.lacking.evs": "EV",
  "creatures.lacking.ivs": "IV",
  "creatures.lacking.nature": "nature",
  "creatures.lacking.tera-type": "teratipi",

  "creatures.workshop.write": "Scrivine una",
  "creatures.workshop.source": "Sorgente",
  "creatures.workshop.source-hint":
    "Parte dalla generazione 2. Le modifiche restano in questo browser finché non le salvi.",
  "creatures.workshop.check": "Verifica",
  "creatures.workshop.save": "Salva per i miei tavoli",
  "creatures.workshop.download": "Scarica",
  "creatures.workshop.upload": "Carica una generazione",
  "creatures.workshop.yours": "Le tue generazioni",
  "creatures.workshop.none": "Ancora nessuna. Quella che salvi o carichi si potrà scegliere per un nuovo tavolo.",
  "creatures.workshop.sound": "Nessun errore",
  "creatures.gallery": "Generazioni",
  "creatures.gallery.make": "Scrivi una generazione",
  "creatures.gallery.size": "Creature: {creatures} · Mosse: {moves}",
  "creatures.gallery.size-with-items": "Creature: {creatures} · Mosse: {moves} · Strumenti: {items}",
  "creatures.workshop.counts": "{creatures} creature, {moves} mosse e {types} tipi, compresi quelli ereditati.",
  "creatures.workshop.delete": "Elimina {name}",
  "creatures.workshop.delete-text": "Le partite iniziate con questa generazione ne conservano una copia.",
  "creatures.workshop.guide": "Il linguaggio in breve",
  "creatures.workshop.guide-text": `
- **Dichiara** con \`type\`, \`creature\`, \`move\`, \`ability\`, \`item\`, \`status\`, \`volatile\`, \`side\`, \`weather\`, \`terrain\`, \`room\` o
  \`team\`. I nomi iniziano con la maiuscola.
- **Scala** una statistica, \`power\`, \`accuracy\`, \`damage-dealt\` o \`damage-taken\`:
  \`scale speed by 2 if field has Rain\`.
- **Reagisci** con \`on\` ed \`entry\`, \`exit\`, \`turn-start\`, \`turn-end\`, \`act\`, \`targeted\`, \`damaged\`, \`knock-out\`,
  \`success\` o \`failure\`.
- **Agisci:** \`hurt foe 1/8\`, \`heal self 25%\`, \`raise self attack by 1\`, \`inflict Burn on foe\`, \`start Rain\`, \`block\`.
- **Decidi** con \`if\`, \`unless\`, \`chance 30%\` ed \`else\`.

Una generazione contiene fino a 256 KiB e 500 creature, con 8 livelli di graffe. Il linguaggio completo è nel manuale,
in \`docs/generations.md\`.

Inizia con \`generation 4 "Mia" extends 3\` per partire dagli strumenti e dalle mosse della generazione 3. Per provare
una generazione sul tuo computer, con esempi e una traccia, vedi \`docs/testing-generations.md\`.`,

  "creatures.rules": `
Due Trainer portano fino a sei creature a testa, e ne hanno una in campo. Per vincere, manda KO tutto l’altro team.

# Un turno

Entrambi scelgono in segreto: una mossa della creatura, o uno scambio. Si può cambiare idea finché non hanno scelto
tutti e due. Prima vengono gli scambi, poi le mosse, per priorità e quindi per Velocità. Al posto di una creatura KO
entra subito la successiva del suo team.

Una mossa consuma un PP, e senza PP fallisce. Dopo 300 turni, o 10 in cui gli HP non cambiano, vince chi ne conserva
la quota maggiore.

# Regole facoltative

Un tavolo può farti scegliere chi entra dopo un KO, alla fine di quel turno. Può mostrare prima le specie dei due
team, e ogni Trainer sceglie in segreto chi comincia. In una lotta rapida ogni colpo fa il triplo del danno.

# Danno

\`(potenza × attacco ÷ difesa ÷ 25 + 3)\`, per 1,5 se la mossa è del tipo di chi la usa, per l’efficacia dei tipi, il
meteo e il terreno, e per un fattore casuale dall’85 al 100%. Ogni mossa mostra che cosa farebbe. L’efficacia dei tipi
è tra i Report.

I livelli delle statistiche vanno da −6 (¼×) a +6 (4×), e si azzerano con uno scambio.

# Status della generazione 1

| Status | Effetto |
|---|---|
| Scottatura | Perde 1/16 a turno; Attacco dimezzato |
| Veleno | Perde 1/16 a turno; se grave, 1/16, 2/16, 3/16… |
| Paralisi | Velocità dimezzata; perde un’azione su quattro |
| Gelo | Non agisce; si scongela un turno su cinque, o con il fuoco |
| Sonno | Non agisce per 1–3 turni, che passano anche in panchina |
| Confusione | Per 1–4 turni si colpisce una volta su tre; uno scambio la cura |

# Il campo

Possono valere insieme un meteo, un terreno e una stanza, ognuno per 5 turni. Le punte e simili restano su un lato per
8 turni, e colpiscono chi entra.

# Generazione 3

Una creatura può tenere uno strumento, che l’avversario vede appena si attiva. Un colpo su 24 è critico, e fa 1,5 volte
il danno. Anche precisione ed elusione hanno dei livelli.

Una mossa può colpire più volte, e allora mostra il danno di tutti i colpi. Se si carica o va ripetuta, lascia meno
scelte. Se fa uscire chi la usa, scegli tu chi entra. Un sostituto prende i colpi finché ha HP.

# Tasti

| | Mosse | Team |
|---|---|---|
| Tu, o il giocatore a sinistra | 1 2 3 4 | Q W E A S D |
| Il giocatore a destra | 7 8 9 0 | U I O J K L |

Un tasto qualsiasi, o un tocco, salta l’animazione di un turno.`,

  "creatures.refusal.bad-option": "L’opzione {option} va da {min} a {max}.",
  "creatures.refusal.bad-team": "Il team del giocatore {player} non può giocare: {cause}.",
  "creatures.refusal.cannot-switch": "Può entrare in campo solo una creatura in panchina che non sia KO.",
  "creatures.refusal.send-in-first": "Prima scegli la creatura da mandare in campo.",
  "creatures.refusal.no-such-move": "{creature} non ha quella mossa.",
  "creatures.refusal.locked-in": "{creature} ora può usare solo {move}.",
  "creatures.refusal.trapped": "{creature} ora non può uscire.",
};
