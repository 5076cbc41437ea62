export default {
  "import.badge": "Importata",
  "import.checking": "Verifica della partita…",
  "import.hint":
    "Guarda una partita scaricata da un qualsiasi server Warren. Si conservano le tue ultime 20, e nessuna conta per i punteggi.",
  "import.load": "Carica il file di una partita",
  "import.none": "Non hai importato nessuna partita.",
  "matches.imported": "Importate",

  "play-on.hint":
    "Una nuova partita comincia in questo momento, con dadi nuovi e senza orologi. Non conta per la classifica né per le statistiche.",
  "play-on.level": "Bot negli altri posti",
  "play-on.play": "Gioca",
  "play-on.seats": "Al posto di chi giochi?",
  "play-on.source": "Partita d’origine",
  "play-on.title": "Continua da qui",

  "proof.checking": "Verifica dei dadi…",
  "proof.details": "Dettagli",
  "proof.false": "Il registro non rispetta le regole",
  "proof.hash": "Hash del seme",
  "proof.hash-live": "Il server ne è vincolato. Rivela il seme a fine partita, e il replay lo verifica.",
  "proof.hash-noted": "L’hash che questo browser ha visto durante la partita",
  "proof.hash-seen": "Questo browser ha visto lo stesso durante la partita.",
  "proof.hash-unseen":
    "Questo browser non ha visto giocare la partita. Chi l’ha vista può confrontarlo con il proprio.",
  "proof.imported":
    "Questa partita viene da un file. Concorda con le regole e con il proprio seme, il che non dimostra dove né da chi è stata giocata.",
  "proof.inherited":
    "Questa partita è ripresa da un’altra. Input presi da lì e verificati con il loro seme: {inputs}. Il seme qui sotto è quello del resto.",
  "proof.no-numbers": "Nessun giocatore ha dato un numero, quindi i dadi vengono solo dal seme.",
  "proof.number": "Numero di {name}",
  "proof.other-seed": "Questo non è il seme promesso",
  "proof.recomputed":
    "Il server ha rigiocato la partita e ha ottenuto gli stessi eventi. Voci: {inputs}. Lanci: {rolls}.",
  "proof.seed": "Seme",
  "proof.sent-here": "L’ha inviato questo browser.",
  "proof.stirred": "Lanci su cui ha influito: {stirred} su {rolls}.",
  "proof.title": "Prova dei dadi",
  "proof.true": "Tutti i lanci tornano",
  "proof.true-no-dice": "Tutte le mosse tornano",
  "proof.unused": "Un numero inviato da questo browser non è nel registro",
  "proof.unused-hint": "È normale se hai aperto prima la partita su un altro dispositivo.",
  "proof.without-you": "Torna tutto, ma senza il numero di questo browser",
  "proof.yourself": "Verifica tu",
  "proof.yourself-hint": "Scarica la partita ed esegui questo: non dovrai fidarti del server.",

  "replay.link": "Link a questo momento",
  "replay.still-secret":
    "Un giocatore di questa partita è ancora in gara nel torneo, quindi ciò che ha portato resta segreto. La sua vista, quella a carte scoperte, il download e la verifica dei dadi si apriranno quando avrà finito.",

  "review.title": "Analisi",
  "review.of": "Analisi di {game}",
  "review.working": "Analisi della partita…",
  "review.graph": "Probabilità di vincere",
  "review.turning-points": "Momenti decisivi",
  "review.everyone": "Tutti",
  "review.played": "Giocato",
  "review.better": "Meglio",
  "review.loss": "Per quanto {name} poteva vedere, è costato circa {points} punti di probabilità di vincere.",
  "review.hindsight": "Il tavolo mostra questo momento senza nascondere nulla.",
  "review.flawless": "L’analisi non ha trovato errori evidenti.",
  "review.flawless.one": "L’analisi non ha trovato errori evidenti di {name}.",
  "review.hurried": "La partita è troppo lunga per analizzarla tutta. Scelte analizzate: {judged} su {choices}.",
};
