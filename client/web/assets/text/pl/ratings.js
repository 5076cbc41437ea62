export default {
  "forfeit.absence": "{name}: zbyt długa nieobecność.",
  "forfeit.claim": "{name}: nieobecność, przyznano walkower na żądanie.",
  "forfeit.time": "{name}: koniec czasu.",
  "rating.fair": "Liczy się pięć partii z tym samym rywalem, potem jedna dziennie; tak samo wygrane z nowymi graczami.",
  "rating.graph": "Rating zmienił się z {from} na {to}",
  "rating.provisional": "Rating tymczasowy",
  "rating.question-mark": "Rating ma znak zapytania, dopóki nie policzy się pięć partii.",
  "rating.yours": "Twój rating:",
  "reduced.newcomer":
    "Wynik z nowym graczem nie został policzony: liczy się pięć wygranych lub remisów z nowymi graczami, potem jeden dziennie. Nowy gracz nie rozegrał jeszcze pełnej partii z trzema rywalami.",
  "reduced.partly": "Policzona częściowo.",
  "reduced.repeat":
    "Wynik między graczami, którzy grają ze sobą tak często, nie został policzony. Liczy się pięć ich partii, potem jedna dziennie.",
  "reduced.wholly": "Nie policzono.",
  "versus.draws": "Remisy",
  "versus.game": "Gra",
  "versus.losses": "Porażki",
  "versus.title": "Ty kontra {name}",
  "versus.wins": "Wygrane",
  "void.title": "Unieważniona",
  "void.why": "Partię porzucono, zanim zagrało dwóch graczy, więc się nie liczy.",
};
