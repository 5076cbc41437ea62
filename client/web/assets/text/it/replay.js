export default {
  "import.badge": "Importata",
  "import.checking": "Verifica della partita…",
  "import.hint":
    "Guarda una partita scaricata da un qualsiasi server Warren. Si conservano le tue ultime 20, e nessuna conta per i punteggi.",
  "import.load": "Carica il file di una partita",
  "import.none": "Non hai importato nessuna partita.",
  "matches.imported": "Importate",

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
};
