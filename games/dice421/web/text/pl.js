export default {
  "dice421.tagline": "Trzy kości, 21 żetonów i łut szczęścia z francuskiej kawiarni.",
  "dice421.report.tokens": "Przepływ żetonów",
  "dice421.page.rolls": "Wszystkie rzuty",
  "dice421.stat.games": "Gry",
  "dice421.stat.charge-rounds": "Rundy ładowania",
  "dice421.stat.discharge-rounds": "Rundy rozładunku",
  "dice421.stat.tokens-after-charge": "Żetony po ładowaniu",
  "dice421.stat.tokens-after-discharge": "Żetony po rozładunku",
  "dice421.stat.rounds-won": "Wygrane rundy rozładunku",
  "dice421.stat.four-two-ones": "Wyrzucone 421",
  "dice421.stat.nenettes": "Nénette",

  "dice421.option.wins": "Długość",
  "dice421.option.wins.value": { one: "Jedna gra", few: "Do {count} wygranych", many: "Do {count} wygranych" },
  "dice421.option.wins.hint": "We troje lub czworo gry są krótkie, więc można rozegrać serię.",
  "dice421.option.clocks": "Po 30 sekundach tura jest kończona za ciebie.",
  "dice421.option.stand": "Kolejni gracze mogą spasować",
  "dice421.option.stand.hint": "Inaczej każdy rzuca tyle razy co rozpoczynający, nawet mając 421.",

  "dice421.kind.four-two-one": "421!",
  "dice421.kind.three-aces": "{digits}, trzy asy",
  "dice421.kind.two-aces": "{digits}, dwa asy",
  "dice421.kind.triple": "{digits}, trójka",
  "dice421.kind.run": "{digits}, strit",
  "dice421.kind.plain": "{digits}",
  "dice421.kind.nenette": "{digits}, nénette",
  "dice421.ladder": "Od najlepszych",
  "dice421.others": "Inne",
  "dice421.tokens": { one: "{count} żeton", few: "{count} żetony", many: "{count} żetonów" },
  "dice421.wins": { one: "{count} wygrana gra", few: "{count} wygrane gry", many: "{count} wygranych gier" },
  "dice421.pot": "Pula",
  "dice421.player": "Gracz",
  "dice421.game": "Gra {game}",
  "dice421.round.charge": "Ładowanie, runda {round}",
  "dice421.round.discharge": "Rozładunek, runda {round}",
  "dice421.aim.charge": "Najgorszy rzut bierze żetony z puli.",
  "dice421.aim.discharge": "Najlepszy rzut oddaje żetony najgorszemu.",
  "dice421.goal": "Wygrywa, kto pozbędzie się żetonów.",
  "dice421.hint.charge": "Żetony to kara. Najpierw dzieli się pulę: każdy rzuca raz, a najgorszy rzut z niej bierze.",
  "dice421.hint.worth":
    "Najlepszy rzut decyduje, ile żetonów się bierze. 4-2-1 bije wszystko, potem liczą się jedynki.",
  "dice421.hint.discharge": "Pula jest pusta. Teraz najlepszy rzut w rundzie pozwala oddać żetony.",
  "dice421.hint.keep-or-stand":
    "Naciśnij kości, które chcesz zostawić, i przerzuć resztę albo spasuj. Warto zostawiać jedynki.",
  "dice421.hint.keep": "Musisz rzucić tyle razy, co rozpoczynający. Najpierw naciśnij kości, które chcesz zostawić.",
  "dice421.mark.best": "Najlepszy",
  "dice421.mark.worst": "Najgorszy",
  "dice421.mark.winner": "Wygrywa",
  "dice421.mark.left": "Poza grą",
  "dice421.last": "Poprzednia runda",
  "dice421.after.charge": {
    one: "Żetony po {count} rundzie ładowania",
    few: "Żetony po {count} rundach ładowania",
    many: "Żetony po {count} rundach ładowania",
  },
  "dice421.after.discharge": {
    one: "Żetony po {count} rundzie rozładunku",
    few: "Żetony po {count} rundach rozładunku",
    many: "Żetony po {count} rundach rozładunku",
  },
  "dice421.history.hint": "Każdą turę czyta się od lewej. Podkreślone kości zatrzymano z poprzedniego rzutu.",

  "dice421.turn": "Kości ma {name}",
  "dice421.turn.yours": "Twoja kolej",
  "dice421.left.free": {
    one: "jeszcze {count} rzut",
    few: "jeszcze do {count} rzutów",
    many: "jeszcze do {count} rzutów",
  },
  "dice421.left.exact": {
    one: "{count} rzut",
    few: "{count} rzuty, jak rozpoczynający",
    many: "{count} rzutów, jak rozpoczynający",
  },
  "dice421.left.more": { one: "jeszcze {count} rzut", few: "jeszcze {count} rzuty", many: "jeszcze {count} rzutów" },
  "dice421.roll": "Rzuć",
  "dice421.reroll": { one: "Przerzuć {count} kość", few: "Przerzuć {count} kości", many: "Przerzuć {count} kości" },
  "dice421.stand": "Pas",
  "dice421.kept": "Zostaje",
  "dice421.auto": "Wykonuj pierwszy rzut za mnie",
  "dice421.daily": "W grze na dni pierwszy rzut każdego gracza jest automatyczny.",
  "dice421.all-kept": "Aby zatrzymać wszystkie trzy, spasuj.",
  "dice421.must-throw": "Musisz rzucić tyle razy co rozpoczynający: zwolnij co najmniej jedną kość.",
  "dice421.odds.better": "Poprawa",
  "dice421.odds.lead": "Prowadzenie",
  "dice421.odds.top": "421",
  "dice421.percent": "{value}%",

  "dice421.rolled": "{name} wyrzuca {roll}",
  "dice421.rolled.again": "{name} przerzuca wszystkie trzy: {roll}",
  "dice421.rolled.for": "{name}, rzut automatyczny: {roll}",
  "dice421.rolled.keeping": "{name} zatrzymuje {kept} i ma {roll}",
  "dice421.choice.stand": "Spasować z {roll}.",
  "dice421.choice.keep": "Zatrzymać {kept} i rzucić resztą.",
  "dice421.choice.reroll": "Rzucić ponownie trzema kośćmi.",
  "dice421.stood": "{name} pasuje.",
  "dice421.timed-out": "{name} przekracza czas, więc tura rozgrywa się sama.",
  "dice421.left": "{name} odchodzi od stołu.",
  "dice421.tie.start": "Zaczyna najwyższa kość",
  "dice421.tie.best": "Remis najlepszych; wygrywa najwyższa kość",
  "dice421.tie.worst": "Remis najgorszych; przegrywa najniższa kość",
  "dice421.toss": "{name} wyrzuca {die}",
  "dice421.judged": "Najlepszy rzut ({roll}) ma {best}, a najgorszy {worst}.",
  "dice421.took": {
    one: "{name} bierze z puli {count} żeton.",
    few: "{name} bierze z puli {count} żetony.",
    many: "{name} bierze z puli {count} żetonów.",
  },
  "dice421.took.nenette": {
    one: "{name} bierze {count} żeton za nénette.",
    few: "{name} bierze {count} żetony za nénette.",
    many: "{name} bierze {count} żetonów za nénette.",
  },
  "dice421.gave": {
    one: "{from} oddaje {count} żeton graczowi {to}.",
    few: "{from} oddaje {count} żetony graczowi {to}.",
    many: "{from} oddaje {count} żetonów graczowi {to}.",
  },
  "dice421.won": "{name} nie ma już żetonów!",

  "dice421.rules": `
Jako pierwszy zostań **bez żetonów**. Gra ma dwie części: najpierw rozdziela się 21 żetonów z puli, a potem przechodzą
one z rąk do rąk.

# Ładowanie
Każdy raz rzuca trzema kośćmi. Najgorszy rzut bierze z puli tyle żetonów, ile wart jest najlepszy. Kto wyrzuci
**221**, czyli nénette, najpierw bierze 2 dodatkowe, bez względu na wynik. I tak do opróżnienia puli.

# Rozładunek
Zaczyna ten, kto wyrzuci najwięcej jedną kością, a później przegrany z ostatniej rundy. Rozpoczynający rzuca i może
najwyżej dwa razy przerzucić dowolne kości. Pozostali muszą rzucić **dokładnie tyle samo razy**, za każdym razem co
najmniej jedną kością.

Najlepszy rzut oddaje najgorszemu tyle żetonów, ile jest wart, albo wszystkie, jakie ma jego autor. Kto kończy rundę
bez żetonów, wygrywa, a o dalszych miejscach decyduje mniejsza liczba żetonów.

# Rzuty i ich wartość`,
  "dice421.rules.daily":
    "# Na dni\nTura trwa tyle dni, ile ustalono przy stole. Każdy rzut bez decyzji wykonuje się sam: całe ładowanie i pierwszy rzut każdej tury. Wybierasz tylko, co zatrzymać albo czy poprzestać.",
  "dice421.rules.more": `
39 zwykłych rzutów porównuje się od najwyższej kości, więc 632 bije 541 i 631. Remisy rozstrzyga rzut jedną kością.

# Sterowanie
- Kliknij kość albo naciśnij **1**, **2** lub **3**, aby ją zatrzymać.
- **R** lub spacja to rzut, a **S** to pas.
- Tura trwa 30 sekund, a potem kończy się sama.`,

  "dice421.refusal.already-left": "Ten gracz już odszedł.",
  "dice421.refusal.already-rolled": "Pierwszy rzut już był. Wybierz kości do zatrzymania i przerzuć resztę.",
  "dice421.refusal.must-reroll": "Rozpoczynający rzucał {throws} razy, więc ty też musisz.",
  "dice421.refusal.nothing-thrown": "Trzeba przerzucić co najmniej jedną kość.",
  "dice421.refusal.roll-first": "Najpierw rzuć trzema kośćmi.",
  "dice421.refusal.wins-range": "Partię gra się do ustalonej liczby wygranych, od 1 do {max}.",
};
