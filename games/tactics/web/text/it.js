export default {
  "tactics.tagline": "Due eserciti, niente dadi. Scegli il terreno e colpisci per primo.",
  "tactics.seats-hint": "Inizia il primo posto, salvo nelle partite classificate, dove si sorteggia.",

  "tactics.kind.infantry": "Fanteria",
  "tactics.kind.mech": "Meccanizzata",
  "tactics.kind.recon": "Ricognitore",
  "tactics.kind.tank": "Carro",
  "tactics.kind.megatank": "Megacarro",
  "tactics.kind.artillery": "Artiglieria",
  "tactics.terrain.water": "Acqua",
  "tactics.terrain.grass": "Erba",
  "tactics.terrain.forest": "Bosco",
  "tactics.terrain.road": "Strada",
  "tactics.terrain.mountain": "Montagna",
  "tactics.terrain.hole": "Vuoto",
  "tactics.map.any": "Sorprendimi",
  "tactics.map.own": "I miei file",
  "tactics.map.millbrook": "Rio del Mulino",
  "tactics.map.twin-isles": "Isole Gemelle",
  "tactics.map.mirror-lake": "Lago Specchio",
  "tactics.map.high-pass": "Passo Alto",
  "tactics.map.long-front": "Fronte Lungo",
  "tactics.figure.troop": "Truppa",
  "tactics.figure.movement": "Mov.",
  "tactics.figure.full_life": "Vita",
  "tactics.figure.attack": "Attacco",
  "tactics.figure.range": "Gittata",
  "tactics.figure.enters": "Percorre",
  "tactics.anywhere": "Tutto",
  "tactics.troop": "{kind} {id}",
  "tactics.percent": "{value}%",
  "tactics.seconds": { one: "{count} secondo", other: "{count} secondi" },
  "tactics.minutes": { one: "{count} minuto", other: "{count} minuti" },
  "tactics.hours": { one: "{count} ora", other: "{count} ore" },
  "tactics.rounds": "{count} round",

  "tactics.board":
    "Campo di battaglia. Le frecce muovono il cursore, e Invio seleziona, muove o attacca. N è la prossima truppa pronta, A il prossimo bersaglio, ed E finisce il turno.",
  "tactics.caption": { one: "{count} truppa · vita {life}", other: "{count} truppe · vita {life}" },
  "tactics.your-turn": "Tocca a te",
  "tactics.turn-of": "Tocca a {name}",
  "tactics.over": "La battaglia è finita",
  "tactics.round": "Round {round}",
  "tactics.round-of": "Round {round} di {last}",
  "tactics.quiet": "Finisce tra {count} round senza danni",
  "tactics.act.threat": "Minacce",
  "tactics.act.take-back": "Ritira",
  "tactics.act.end": "Fine turno",
  "tactics.act.offer-draw": "Proponi il pareggio",
  "tactics.act.accept-draw": "Accetta",
  "tactics.act.decline-draw": "Continua",
  "tactics.draw.sure": "La proposta resta valida finché l’altro giocatore non risponde o finisce un turno.",
  "tactics.untouched.title": "Finire il turno?",
  "tactics.untouched.text": "Nessuna delle tue truppe si è mossa o ha attaccato in questo turno.",
  "tactics.attack": "Attacca",
  "tactics.wait": "Attendi",
  "tactics.fatal": "KO",
  "tactics.stage.moved": "Mossa",
  "tactics.stage.spent": "Ha agito",
  "tactics.bonus.striker": "attaccando da qui",
  "tactics.bonus.target": "attaccando verso qui",
  "tactics.open.all": "Aperto a tutte le truppe",
  "tactics.open.none": "Nessuno può entrare",
  "tactics.forecast.hit": "Subisce {damage} (terreno {bonus})",
  "tactics.forecast.kill": "Cade con {damage} (terreno {bonus})",
  "tactics.forecast.safe": "Nessun contrattacco",
  "tactics.forecast.counter": "Subisce {counter} in risposta",
  "tactics.forecast.dies": "Cade con {counter} in risposta",
  "tactics.hint.select": "Scegli una truppa con l’anello luminoso.",
  "tactics.hint.order": "Scegli una casella o un bersaglio.",
  "tactics.hint.threat": "Potrebbe colpire le caselle a strisce.",
  "tactics.hint.end": "Tutte hanno mosso. Finisci il turno.",
  "tactics.hint.watch": "Scegli una truppa per esaminarla.",
  "tactics.spoken.troop": "{troop} di {name}, vita {life}",
  "tactics.spoken.reachable": "Raggiungibile",
  "tactics.spoken.threatened": "Sotto minaccia",

  "tactics.choice.attacks": "{troop} attacca {target}.",
  "tactics.choice.moves-attacks": "{troop} si sposta in {at} e attacca {target}.",
  "tactics.choice.stays": "{troop} resta in {at} e non attacca.",
  "tactics.choice.more": {
    one: "Ancora {count} truppa ha ordini diversi.",
    other: "Altre {count} truppe hanno ordini diversi.",
  },
  "tactics.choice.rest": "Il resto non cambia.",

  "tactics.log.turn": "Round {round}: {name}",
  "tactics.log.moved": "{troop} si sposta in {at}.",
  "tactics.log.taken-back": "{troop} torna in {at}.",
  "tactics.log.waited": "{troop} attende.",
  "tactics.log.struck": "{troop} infligge {damage} a {target}: resta a {life}.",
  "tactics.log.struck-down": "{troop} infligge {damage} a {target}.",
  "tactics.log.countered": "{troop} contrattacca per {damage}: resta a {life}.",
  "tactics.log.countered-down": "{troop} contrattacca per {damage}.",
  "tactics.log.destroyed": "{troop} cade in battaglia.",
  "tactics.log.timed-out": "{name} esaurisce il tempo.",
  "tactics.log.draw-offered": "{name} propone il pareggio.",
  "tactics.log.draw-declined": "{name} continua a giocare.",
  "tactics.log.won": "Vince {name}: {why}.",
  "tactics.log.drawn": "Pareggio: {why}.",
  "tactics.verdict.rout": "il nemico non ha più truppe",
  "tactics.verdict.round-limit": "dopo l’ultimo round decide la vita totale",
  "tactics.verdict.quiet": "dopo tanto tempo senza danni decide la vita totale",
  "tactics.verdict.resignation": "il nemico ha lasciato il campo",
  "tactics.verdict.agreement": "i due giocatori sono d’accordo",
  "tactics.verdict.goal-met": "l’obiettivo della lezione è raggiunto",
  "tactics.verdict.goal-missed": "l’obiettivo della lezione è mancato",

  "tactics.page.lessons": "Lezioni",
  "tactics.lessons.about":
    "Brevi missioni, ognuna con un’idea. Il par è il numero di turni che bastano una volta capita l’idea.",
  "tactics.lessons.progress": "Superate: {passed} su {all}",
  "tactics.lessons.par": { one: "Par: {count} turno", other: "Par: {count} turni" },
  "tactics.lessons.best": "Record: {count}",
  "tactics.lessons.start": "Inizia",
  "tactics.lessons.again": "Rigioca",
  "tactics.lessons.restart": "Ricomincia",
  "tactics.lessons.turn": "Turno {turn} · par {par}",
  "tactics.lessons.enemy-turn": "Ora tocca al nemico.",
  "tactics.lessons.passed.under": "Meglio del par!",
  "tactics.lessons.passed.on": "Superata in par!",
  "tactics.lessons.passed.over": "Lezione superata",
  "tactics.lessons.result": {
    one: "Ci hai messo {count} turno. Il par è {par}.",
    other: "Ci hai messo {count} turni. Il par è {par}.",
  },
  "tactics.lessons.missed": "Non questa volta",
  "tactics.lessons.next": "Lezione successiva",
  "tactics.lessons.retry": "Riprova",
  "tactics.lessons.all": "Tutte le lezioni",
  "tactics.lessons.match": "Gioca una partita",
  "tactics.goal.reach": "Raggiungi la bandiera in {at}.",
  "tactics.goal.rout": "Distruggi tutte le truppe nemiche.",
  "tactics.goal.rout-without-loss": "Distruggi il nemico senza perdere truppe.",
  "tactics.lesson.moving.title": "Muoversi",
  "tactics.lesson.moving.idea": "Ogni truppa ha i suoi passi, e terreni in cui non entra.",
  "tactics.lesson.moving.select": "Scegli il tuo carro: è quello rosso con l’anello luminoso.",
  "tactics.lesson.moving.dots":
    "Scegli un punto per andarci. Un carro fa 4 passi, solo su erba e strada: punta al ponte.",
  "tactics.lesson.moving.bridge":
    "Attraversa il ponte e vai più avanti che puoi. Ritira annulla una mossa di cui ti penti.",
  "tactics.lesson.moving.flag": "Segui la strada e fermati sulla bandiera.",
  "tactics.lesson.terrain.title": "Il terreno",
  "tactics.lesson.terrain.idea": "Il terreno da cui colpisci decide la forza del colpo.",
  "tactics.lesson.terrain.bonus":
    "Il nemico ha 150 di vita e non si muoverà. La montagna dà il 25 % di attacco in più, l’erba il 10 %: servono entrambe.",
  "tactics.lesson.terrain.mech":
    "La meccanizzata si arrampica e colpisce a 3 caselle. Punta alla montagna in 7,2: la foresta le toglierebbe il 10 %.",
  "tactics.lesson.terrain.tank":
    "La strada non aggiunge nulla. Avanza, per colpire al prossimo turno dall’erba in 7,5.",
  "tactics.lesson.terrain.strike":
    "Scegli una truppa, poi il nemico: attaccherà dalla casella migliore che raggiunge. Il numero sopra è il danno.",
  "tactics.lesson.striking-back.title": "Il contrattacco",
  "tactics.lesson.striking-back.idea": "Chi sopravvive contrattacca con la vita che gli resta.",
  "tactics.lesson.striking-back.answer":
    "Il carro nemico contrattaccherà, più piano se ha meno vita. Quale tua truppa regge la prima risposta?",
  "tactics.lesson.striking-back.forecast":
    "Indica il carro e leggi la previsione sotto la mappa: la fanteria non sopravvivrebbe. Manda prima il tuo carro.",
  "tactics.lesson.striking-back.weakened":
    "Un carro ferito risponde piano, uno distrutto per niente. Quando è colpito, la fanteria può finirlo.",
  "tactics.lesson.striking-back.again":
    "Di nuovo: prima il carro. Anche i tuoi feriti colpiscono meno: guarda la previsione prima dell’ultimo colpo.",
  "tactics.lesson.range.title": "La gittata",
  "tactics.lesson.range.idea": "Colpisci da dove il nemico non ti raggiunge.",
  "tactics.lesson.range.look":
    "La meccanizzata arriva a 3 caselle, il carro a 2, ma si muove prima di sparare. Sceglilo per vedere dove colpisce.",
  "tactics.lesson.range.stripes":
    "Non fermarti sulle strisce. Fuori ci sono due caselle a 3 passi dal carro: manda una meccanizzata verso ciascuna.",
  "tactics.lesson.range.patience":
    "Non prendere il primo tiro che capita. Le montagne in 7,1 e 7,7 sono sicure, e distano due mosse.",
  "tactics.lesson.range.fire":
    "Spara dalle montagne in 7,1 e 7,7. Il carro non può contrattaccare né avvicinarsi abbastanza.",
  "tactics.lesson.focus.title": "Fuoco concentrato",
  "tactics.lesson.focus.idea": "Finisci un nemico prima di passare al prossimo.",
  "tactics.lesson.focus.choose":
    "Per un carro servono tre colpi, e ne hai tre. Solo uno dei due può passare il fiume: daglieli tutti.",
  "tactics.lesson.focus.same":
    "Insisti sullo stesso carro. Se sopravvive ferirà una meccanizzata, che poi colpirà troppo piano.",
  "tactics.lesson.focus.other": "Ora tutte e tre sull’altro carro, ognuna dalla strada e a 3 caselle.",
  "tactics.lesson.battle.title": "Una battaglia intera",
  "tactics.lesson.battle.idea": "Metti tutto insieme contro un esercito più grande.",
  "tactics.lesson.battle.wait":
    "Sono di più, e verranno da te. Chi colpisce per primo è in vantaggio: attiva Minacce ed evita le strisce.",
  "tactics.lesson.battle.artillery":
    "L’artiglieria distrugge un carro a 6 caselle, ma cade quasi a ogni colpo. Tienila fuori portata.",
  "tactics.lesson.battle.strike":
    "Spara prima con ciò che non riceve risposta. Poi finisci i nemici più vicini, dal terreno migliore.",
  "tactics.lesson.battle.finish": "Ne resta uno. Avvicinati e finiscilo.",

  "tactics.stat.rounds": "Round",
  "tactics.stat.damage-dealt": "Danni inflitti",
  "tactics.stat.troops-destroyed": "Truppe distrutte",
  "tactics.stat.best-blow": "Colpo migliore",
  "tactics.stat.life-left": "Vita rimasta",
  "tactics.report.army": "Albero di ricerca dell’esercito di {name}",
  "tactics.report.layers": "Anello dei livelli",
  "tactics.report.merged": "Tutti i livelli",
  "tactics.report.functional": "{layers}: mappa del terreno (vista funzionale)",
  "tactics.report.top": "Cima dell’albero di ricerca dell’esercito di {name}",
  "tactics.report.window": "{layers}, da {corner}",
  "tactics.report.logical": "{layers}: matrice sparsa (vista logica)",

  "tactics.form.map": "Campo di battaglia",
  "tactics.form.size": "{width}×{height} · {troops} per parte",
  "tactics.form.any": "A sorte",
  "tactics.form.own": "File .map e .army",
  "tactics.form.saved": "Mappa",
  "tactics.form.nothing": "Ancora niente",
  "tactics.form.load-map": "Carica file .map",
  "tactics.form.save": "Salva",
  "tactics.form.layer": "Livello {layer}",
  "tactics.form.by-terrain": "Ogni terreno sul suo livello",
  "tactics.form.remove": "Rimuovi {file}",
  "tactics.form.army": "Esercito del giocatore {player}",
  "tactics.form.format":
    "Una mappa ha righe come 3,4;grass e un esercito righe come 3,4,1;tank, in inglese o in spagnolo.",
  "tactics.form.more-saved": "Altri campi di battaglia salvati",
  "tactics.form.gone": "Il campo di battaglia scelto non c’è più.",
  "tactics.summary.battlefield": "Campo di un giocatore",
  "tactics.gallery": "Campi di battaglia",
  "tactics.gallery.make": "Disegna un campo di battaglia",
  "tactics.gallery.size": "{width}×{height} · {first} contro {second}",
  "tactics.form.incomplete": "Al tuo campo di battaglia servono una mappa e un esercito per ogni giocatore.",
  "tactics.form.turn_seconds": "Tempo per turno",
  "tactics.form.max_rounds": "Durata della partita",
  "tactics.form.none": "Nessun limite",
  "tactics.form.usual": "Come nelle classificate",
  "tactics.form.take_back": "Le mosse si possono ritirare",
  "tactics.form.quiet_limit": "Finisci dopo 30 round senza danni",
  "tactics.form.rated-daily":
    "Una partita classificata ha di solito 60 round. Le mosse restano, e chi comincia è estratto a sorte.",
  "tactics.form.rated":
    "Una partita classificata ha di solito 3 minuti per turno e 60 round. Le mosse restano, e si sorteggia chi inizia.",
  "tactics.form.readings": "Altre letture delle regole, per i docenti",
  "tactics.summary.clock": "{time} per turno",
  "tactics.summary.moves-stand": "Mosse definitive",
  "tactics.summary.readings": "Letture insolite",
  "tactics.reading.bonus": "Il bonus viene dalla casella di",
  "tactics.reading.bonus.striker": "Chi attacca",
  "tactics.reading.bonus.target": "Chi subisce",
  "tactics.reading.rounding": "Il danno si arrotonda",
  "tactics.reading.rounding.down": "Per difetto",
  "tactics.reading.rounding.nearest": "Al più vicino",
  "tactics.reading.rounding.up": "Per eccesso",
  "tactics.reading.rounding.exact": "Non si arrotonda",
  "tactics.reading.directions": "Direzioni",
  "tactics.reading.directions.four": "Quattro",
  "tactics.reading.directions.eight": "Otto",
  "tactics.reading.visits": "Una visita conta",
  "tactics.reading.visits.stopping": "Fermandosi",
  "tactics.reading.visits.passing": "Anche passando",
  "tactics.reading.deletion": "Un nodo eliminato è sostituito dal suo",
  "tactics.reading.deletion.successor": "Successore",
  "tactics.reading.deletion.predecessor": "Predecessore",
  "tactics.reading.range": "Una truppa colpisce",
  "tactics.reading.range.around": "Tutto intorno",
  "tactics.reading.range.straight": "Solo in riga o in colonna",

  "tactics.page.editor": "Editor di mappe",
  "tactics.editor.board": "Campo di battaglia. Le frecce muovono il cursore, e Invio dipinge o piazza una truppa.",
  "tactics.editor.name": "Nome",
  "tactics.editor.untitled": "Il mio campo di battaglia",
  "tactics.editor.undo": "Annulla",
  "tactics.editor.redo": "Ripeti",
  "tactics.editor.tool.brush": "Pennello",
  "tactics.editor.tool.box": "Rettangolo",
  "tactics.editor.tool.fill": "Riempi",
  "tactics.editor.tool.pan": "Sposta la vista",
  "tactics.editor.terrain": "Terreno",
  "tactics.editor.erase": "Cancella",
  "tactics.editor.troops": "Truppe",
  "tactics.editor.player": "Giocatore {player}",
  "tactics.editor.dismiss": "Rimuovi",
  "tactics.editor.remove": "Rimuovi {troop}",
  "tactics.editor.layer": "Dipingi su",
  "tactics.editor.alone": "Mostra solo questo livello",
  "tactics.editor.mirror": "Specchio",
  "tactics.editor.mirror.none": "No",
  "tactics.editor.mirror.across": "Sinistra e destra",
  "tactics.editor.mirror.down": "Sopra e sotto",
  "tactics.editor.mirror.turn": "Mezzo giro",
  "tactics.editor.mirror-now": "Specchia ora",
  "tactics.editor.mirror-hint": "Copia la metà e l’esercito del giocatore 1 sull’altro lato.",
  "tactics.editor.width": "Larghezza",
  "tactics.editor.height": "Altezza",
  "tactics.editor.on-layer": "{terrain} sul livello {layer}",
  "tactics.editor.troop-of": "{troop} del giocatore {player}",
  "tactics.editor.incomplete": "Piazza una truppa per ogni giocatore.",
  "tactics.editor.checking": "Verifica…",
  "tactics.editor.ready": "Pronto per giocare",
  "tactics.editor.warnings": { one: "Giocabile, con {count} avviso", other: "Giocabile, con {count} avvisi" },
  "tactics.editor.faults": { one: "{count} errore da correggere", other: "{count} errori da correggere" },
  "tactics.editor.open": "Apri",
  "tactics.editor.blank": "Vuoto",
  "tactics.editor.start-from": "Parti da",
  "tactics.editor.saved": "Campi di battaglia salvati",
  "tactics.editor.files": "File",
  "tactics.editor.loaded": "Caricato: {name}.",
  "tactics.editor.opened": "Aperto: {name}. Annulla riporta ciò che c’era prima.",
  "tactics.editor.delete": "Elimina {name}",
  "tactics.editor.delete-sure": "I suoi link smetteranno di funzionare.",
  "tactics.editor.not-one": "Quel link non porta a un campo di battaglia.",
  "tactics.editor.export": "Esporta",
  "tactics.editor.export-all": "Scarica tutto",
  "tactics.editor.export-layers":
    "Un file con il numero di un livello nel nome torna su quel livello quando lo carichi.",
  "tactics.editor.share": "Salva e condividi",
  "tactics.editor.link": "Link a questo campo di battaglia",
  "tactics.editor.share-hint":
    "Salvato: lo trovi in Apri e quando prepari un tavolo. Chi segue il link ne riceve una copia da giocare o modificare.",
  "tactics.editor.play": "Gioca",
  "tactics.editor.play.bot": "Contro il computer",
  "tactics.editor.play.me": "Entrambe le parti su questo dispositivo",
  "tactics.editor.play.open": "Con un amico, tramite link",
  "tactics.editor.keys": "Tasti",
  "tactics.editor.help": `
Trascina una truppa per spostarla. Con uno specchio attivo, tutto ciò che fai vale anche per l’altro lato.

| Tasto | Azione |
| Frecce | Muovi il cursore sulla mappa; con Maiusc, dipingi passando |
| Invio | Dipingi, piazza una truppa o fissa un angolo di un rettangolo |
| Da 1 a 5, E | Scegli un terreno, o cancella |
| T, P, X | Prossimo tipo di truppa, altro giocatore, rimuovi truppe |
| B, R, F, V | Pennello, rettangolo, riempi, sposta la vista |
| Ctrl+Z, Ctrl+Y | Annulla, ripeti |
| +, −, 0 | Ingrandisci, riduci, mostra tutto |`,

  "tactics.page.compare": "Controlla i tuoi grafi",
  "tactics.compare.load": "Aggiungi file e grafi",
  "tactics.compare.used": "Usati come",
  "tactics.compare.clear": "Rimuovi tutti",
  "tactics.compare.use.map": "Mappa",
  "tactics.compare.use.orders": "Ordini",
  "tactics.compare.use.exam": "Passi di un esame",
  "tactics.compare.use.drawing": "Grafo (DOT)",
  "tactics.compare.use.unused": "Non usato",
  "tactics.compare.why.not-text": "Non è testo. Fornisci ogni grafo in DOT ed estrai gli archivi.",
  "tactics.compare.why.unknown": "Non sembra una mappa, un esercito, degli ordini o DOT.",
  "tactics.compare.why.copy": "È uguale a un altro file.",
  "tactics.compare.why.spare": "Al suo posto si usa un altro file.",
  "tactics.compare.layer-of": "Livello di {file}",
  "tactics.compare.by-terrain": "Per terreno",
  "tactics.compare.missing": "Manca ancora",
  "tactics.compare.warnings": { one: "{count} avviso sui file", other: "{count} avvisi sui file" },
  "tactics.compare.tally": "Grafi corretti: {right} su {total}",
  "tactics.compare.no-orders":
    "Senza ordini, ogni grafo è confrontato con l’inizio della partita. Se ne hai giocati, aggiungili.",
  "tactics.compare.verdict.right": "Corretto",
  "tactics.compare.verdict.wrong": "Errato",
  "tactics.compare.verdict.unclear": "Incerto",
  "tactics.compare.tree": "Albero dell’esercito del giocatore {player}",
  "tactics.compare.not-shown": "Richiesto, ma assente: {fields}",
  "tactics.compare.readings.usual": "Controllato con le letture consuete delle regole",
  "tactics.compare.readings.other": "Controllato con altre letture valide delle regole",
  "tactics.compare.field.id": "id",
  "tactics.compare.field.x": "x",
  "tactics.compare.field.y": "y",
  "tactics.compare.field.life": "vita",
  "tactics.compare.field.movement": "movimento",
  "tactics.compare.field.attack": "attacco",
  "tactics.compare.field.range": "gittata",
  "tactics.compare.field.counter": "contatore delle visite",
  "tactics.compare.field.terrain": "terreno",
  "tactics.compare.field.headers": "intestazioni di righe e colonne",
  "tactics.compare.after": "Ordini giocati (su {orders})",
  "tactics.compare.find": "Trova il momento",
  "tactics.compare.forget": "Dimentica il momento scelto",
  "tactics.compare.more": { one: "Ancora {count} differenza", other: "Altre {count} differenze" },
  "tactics.compare.picture": "Apri l’immagine",
  "tactics.compare.marked": "{file} accanto al grafo corretto, con le differenze segnate",
  "tactics.compare.guide": `
    **Guarda ciò che vedrà chi corregge, prima di consegnare.** Non serve un account, e i tuoi file non vengono
    conservati.

    # Aggiungili tutti insieme
    - Le **mappe** e i due **eserciti** caricati dal tuo programma.
    - Gli **ordini** giocati, se ce ne sono, uno per riga: \`move 4 2,13\`, \`attack 4 6\`, \`wait 4\` o \`end\`.
    - I **grafi** scritti dal tuo programma: il testo DOT per Graphviz, non le immagini. Si possono controllare alberi
      di ricerca, matrici sparse e l’anello dei livelli.

    Per un esame, aggiungi anche \`orders.txt\` ed \`exam.json\`, se li hai ricevuti, e chiama ogni grafo come dice il
    foglio. Un nuovo grafo sostituisce quello con lo stesso nome. Le differenze sono in inglese.`,

  "tactics.rules.turn": `
**Distruggi tutte le truppe nemiche.** Non ci sono dadi: prima di attaccare vedi esattamente che cosa succederà.

# Il tuo turno
- Ogni truppa può **muoversi** una volta, poi **attaccare** un nemico a tiro o attendere. Dai gli ordini come
  preferisci, e finisci il turno quando vuoi.
- Un passo va in su, in giù, a sinistra o a destra, su un terreno che la truppa può percorrere. Le truppe si
  attraversano, ma si fermano solo su una casella libera.
- Anche la gittata si conta in passi, sopra qualsiasi cosa.`,
  "tactics.rules.damage": `
# Danno
Una truppa infligge il suo **attacco**, moltiplicato per la quota di **vita** che le resta, con il **bonus** della
casella su cui si trova. Il danno è arrotondato per difetto, ed è almeno 1.

Un difensore che sopravvive **contrattacca** allo stesso modo, se ha l’attaccante a tiro. Quindi colpisci per primo, e
da dove non possono risponderti.`,
  "tactics.rules.rest": `
# Altri finali
Puoi abbandonare o proporre il pareggio. Dopo l’ultimo round, o dopo 30 round senza danni, vince chi ha più vita in
totale. In un’amichevole puoi ritirare una mossa finché non accade altro.

# Dare ordini
Scegli una truppa, poi una casella segnata per spostarla lì. Scegli un bersaglio per andare nella casella di tiro
migliore e attaccare; per decidere tu la casella, muoviti prima. Con il dito, tocca una volta per la previsione e
un’altra per attaccare. Scegli un nemico per vedere dove potrebbe colpire.

| Tasto | Azione |
| Frecce | Muovi il cursore sulla mappa; più lontano con Maiusc |
| Invio | Seleziona, muovi o attacca |
| N, A | Prossima truppa pronta, prossimo bersaglio |
| W, U | Attendi, ritira |
| T | Mostra tutte le minacce nemiche |
| E | Finisci il turno |
| Esc | Lascia la truppa |
| +, −, 0 | Ingrandisci, riduci, mostra tutto |`,

  "tactics.refusal.already-moved": "La truppa {troop} si è già mossa in questo turno.",
  "tactics.refusal.already-offered": "Hai già proposto il pareggio.",
  "tactics.refusal.army-needed": "A una mappa tua serve un file di esercito per il giocatore {player}.",
  "tactics.refusal.ask-elsewhere": "Questo servizio non risponde a quella domanda. Chiedi alla partita stessa.",
  "tactics.refusal.bad-limit": "L’opzione {option} deve andare da {min} a {max}.",
  "tactics.refusal.bad-terrain": "La truppa {troop} ({kind}) non può entrare in {at} ({terrain}).",
  "tactics.refusal.cell-occupied": "C’è un’altra truppa in {at}.",
  "tactics.refusal.empty-window": "La finestra {window} è fuori dalla mappa, che va da {min} a {max}.",
  "tactics.refusal.matrix-too-large":
    "Questa vista ha {count} nodi, e se ne possono disegnare al massimo {limit}. Chiedine una finestra, come {window}.",
  "tactics.refusal.moves-stand": "In questa partita le mosse non si possono ritirare.",
  "tactics.refusal.no-draw-offer": "L’altro giocatore non ha proposto il pareggio.",
  "tactics.refusal.no-ground": "La mappa non ha terreno in {at}.",
  "tactics.refusal.no-such-layer": "La mappa non ha un livello {layer}. I suoi livelli sono {layers}.",
  "tactics.refusal.no-such-map": "Non c’è una mappa chiamata {map}. Le mappe sono {maps}.",
  "tactics.refusal.no-such-lesson": "Non c’è una lezione chiamata {lesson}. Le lezioni sono {lessons}.",
  "tactics.refusal.lesson-as-it-is":
    "Una lezione non può essere classificata, giocata in un torneo o a giorni, né avere altre opzioni o file.",
  "tactics.refusal.no-such-player": "Indica quale esercito disegnare: del giocatore 1 o del giocatore 2.",
  "tactics.refusal.no-such-root": "Il giocatore {player} non ha una truppa {root} in vita da cui disegnare l’albero.",
  "tactics.refusal.no-such-slot": "Tactics accetta file come map, army1 e army2, non come {slot}.",
  "tactics.refusal.no-such-troop": "Il giocatore {player} non ha la truppa {troop}.",
  "tactics.refusal.no-way":
    "La truppa {troop} ({kind}) non arriva in {at} in {movement} passi su un terreno che può percorrere.",
  "tactics.refusal.not-in-line": "In questa partita la truppa {troop} ({kind}) colpisce solo nella sua riga o colonna.",
  "tactics.refusal.nothing-to-take-back": "Una mossa si può ritirare solo finché non accade altro.",
  "tactics.refusal.out-of-range": "La truppa {troop} ({kind}) ha gittata {range}, e il bersaglio dista {distance}.",
  "tactics.refusal.too-far": "La truppa {troop} ({kind}) fa al massimo {movement} passi, e {at} dista {distance}.",
  "tactics.refusal.tree-too-large":
    "Questo albero ha {count} nodi, e se ne possono disegnare al massimo {limit}. Chiedine una parte: una profondità, come {depth}, e una radice.",
  "tactics.refusal.troop-spent": "La truppa {troop} ha già agito in questo turno.",
  "tactics.refusal.unequal-armies": "A una partita classificata servono due eserciti con le stesse truppe.",
};
