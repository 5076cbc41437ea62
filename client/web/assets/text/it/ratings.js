export default {
  "forfeit.absence": "{name} non ha fatto ritorno.",
  "forfeit.claim": "{name} era assente e la partita è stata reclamata.",
  "forfeit.time": "{name} ha esaurito il tempo.",
  "rating.fair":
    "Contano cinque partite contro lo stesso avversario, poi una al giorno; lo stesso vale per le vittorie sui nuovi arrivati.",
  "rating.graph": "Il rating è passato da {from} a {to}",
  "rating.provisional": "Rating provvisorio",
  "rating.question-mark": "Un rating ha il punto interrogativo finché non contano cinque partite.",
  "rating.yours": "Il tuo rating:",
  "reduced.newcomer":
    "Un risultato contro un nuovo arrivato non ha contato: contano cinque vittorie o pareggi contro i nuovi arrivati, poi uno al giorno. Un nuovo arrivato non ha ancora giocato una partita intera contro tre avversari.",
  "reduced.partly": "Ha contato in parte.",
  "reduced.repeat":
    "Il risultato tra giocatori che si sono affrontati così spesso non ha contato. Contano cinque delle loro partite, poi una al giorno.",
  "reduced.wholly": "Non ha contato.",
  "versus.draws": "Pareggi",
  "versus.game": "Gioco",
  "versus.losses": "Sconfitte",
  "versus.title": "Tu contro {name}",
  "versus.wins": "Vittorie",
  "void.title": "Annullata",
  "void.why": "È stata abbandonata prima che due giocatori avessero giocato, quindi non conta.",
};
