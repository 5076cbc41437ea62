export default {
  "creatures.tagline": "Zbierz szóstkę, przejrzyj rywala i wybieraj w tajemnicy.",
  "creatures.seats-hint": "Obaj trenerzy wybierają jednocześnie.",
  "creatures.page.teams": "Kreator drużyn",
  "creatures.page.generations": "Generacje",
  "creatures.report.types": "Tabela typów",
  "creatures.report.coverage": "Pokrycie typów: {trainer}",
  "creatures.caption": "{able} z {size} w formie",

  "creatures.stat.turns": "Tury",
  "creatures.stat.knock-outs": "Nokauty",
  "creatures.stat.damage-dealt": "Zadane obrażenia",
  "creatures.stat.biggest-hit": "Najmocniejszy cios",
  "creatures.stat.super-effective-hits": "Superskuteczne ciosy",
  "creatures.stat.switches": "Zmiany",

  "creatures.stat-name.hp": "PŻ",
  "creatures.stat-name.attack": "Atak",
  "creatures.stat-name.defence": "Obrona",
  "creatures.stat-name.special-attack": "Atak specjalny",
  "creatures.stat-name.special-defence": "Obrona specjalna",
  "creatures.stat-name.speed": "Szybkość",
  "creatures.stat-name.accuracy": "Celność",
  "creatures.stat-name.evasion": "Zwinność",
  "creatures.stat-short.attack": "Atak",
  "creatures.stat-short.defence": "Obrona",
  "creatures.stat-short.special-attack": "Atak sp.",
  "creatures.stat-short.special-defence": "Obrona sp.",
  "creatures.stat-short.speed": "Szybkość",
  "creatures.stat-short.accuracy": "Celność",
  "creatures.stat-short.evasion": "Zwinność",
  "creatures.stat-abbreviation.attack": "Atk",
  "creatures.stat-abbreviation.defence": "Obr",
  "creatures.stat-abbreviation.special-attack": "AtS",
  "creatures.stat-abbreviation.special-defence": "ObS",
  "creatures.stat-abbreviation.speed": "Szy",
  "creatures.category.physical": "Fizyczny",
  "creatures.category.special": "Specjalny",
  "creatures.category.status": "Status",
  "creatures.kind.weather": "Pogoda",
  "creatures.kind.terrain": "Teren",
  "creatures.kind.room": "Przestrzeń",
  "creatures.gender": "Płeć",
  "creatures.gender.male": "Samiec",
  "creatures.gender.female": "Samica",
  "creatures.gender.genderless": "Brak",
  "creatures.ability": "Zdolność",
  "creatures.item": "Przedmiot",
  "creatures.items": "Przedmioty",
  "creatures.item.none": "Brak",
  "creatures.item.lost": "już brak",
  "creatures.weight": "{kg} kg",
  "creatures.generation.yours": "Twoja: {name}",
  "creatures.generation.title": "{number} · {title}",

  "creatures.turn": "Tura {turn}",
  "creatures.turns-left": { one: "{count} tura", few: "{count} tury", many: "{count} tur" },
  "creatures.limit-near": {
    one: "Ostatnia tura przed limitem",
    few: "{count} tury do limitu",
    many: "{count} tur do limitu",
  },
  "creatures.hp": "{hp}/{full} PŻ",
  "creatures.out": "Nokaut",
  "creatures.in-field": "Na polu",
  "creatures.unseen": "Jeszcze nieznany",
  "creatures.choose": "Twój wybór",
  "creatures.choosing": "Wybiera…",
  "creatures.ready": "Gotowe",
  "creatures.ready.own": "Gotowe · można zmienić",
  "creatures.help": "Wybierz ruch albo stworka na zmianę.",
  "creatures.help.shared": "Każdy trener ma własne klawisze. Wyborów nie widać i można je zmieniać, aż będą oba.",
  "creatures.help.leads": "Wybierz, kto zaczyna. Rywal też wybiera w tajemnicy.",
  "creatures.help.replacements": "Wybierz, kto teraz wchodzi.",
  "creatures.help.leaving": "{creature} schodzi z pola. Wybierz, kto wchodzi.",
  "creatures.help.leaving-first": "{creature} schodzi z pola. Wybierz, kto wchodzi. Rywal ma jeszcze ruch.",
  "creatures.limit.locked": "{cause}: {creature} może użyć tylko ruchu {move}.",
  "creatures.limit.both": "{cause}: {creature} może użyć tylko ruchu {move} i nie może zejść.",
  "creatures.limit.trapped": "{creature} nie może teraz zejść z pola.",
  "creatures.first-match.1": "Znokautuj całą drużynę rywala. Wybierz ruch: rywal wybiera w tym samym czasie.",
  "creatures.first-match.2": "Każdy ruch pokazuje obrażenia; ▲ to słaby punkt. Szybszy stworek działa pierwszy.",
  "creatures.first-match.3": "Zły pojedynek? Zmień stworka, co zajmie turę. Jego ruchy znajdziesz w Szczegółach.",
  "creatures.first-match.4": "Wzmocnienie opłaca się, póki stworek ma dużo PŻ. Zmiana je kasuje.",
  "creatures.details": "Szczegóły",
  "creatures.details.title": "Drużyna: {trainer}",
  "creatures.details.hidden-moves": "Jego ruchy widać dopiero po użyciu.",
  "creatures.details.unseen": {
    one: "Jeden stworek jest jeszcze nieznany.",
    few: "{count} stworki są jeszcze nieznane.",
    many: "{count} stworków jest jeszcze nieznanych.",
  },
  "creatures.move.pp": "PP {pp}/{full}",
  "creatures.move.uses": "PP {pp}",
  "creatures.move.sure": "zawsze trafia",
  "creatures.move.priority": "priorytet {priority}",
  "creatures.move.charges": "ładowany",
  "creatures.critical": "krytyczny!",
  "creatures.hint.strong": "▲ {damage} PŻ · mocny {times}",
  "creatures.hint.plain": "{damage} PŻ",
  "creatures.hint.weak": "▼ {damage} PŻ · słaby {times}",
  "creatures.hint.hits": { one: "{hits} cios", few: "{hits} ciosy", many: "{hits} ciosów" },
  "creatures.hint.none": "✕ Bez efektu",
  "creatures.hint.no-pp": "✕ Brak PP: nie uda się",

  "creatures.choice.better": "✓ Lepiej",
  "creatures.choice.played": "✕ Zagrano",
  "creatures.choice.move": "{creature} używa ruchu {move}.",
  "creatures.choice.damage": "{creature} traci {damage} z {hp} PŻ.",
  "creatures.choice.shielded": "Zadaje {damage} PŻ. {creature} ma osłonę: {effect}, {hp} PŻ.",
  "creatures.choice.no-effect": "Nic to nie daje.",
  "creatures.choice.turn": "Zmiana: wchodzi {creature}.",
  "creatures.choice.leads": "Zaczyna {creature}.",
  "creatures.choice.replacements": "Wchodzi {creature}.",
  "creatures.log.teams-shown": "Drużyny",
  "creatures.log.whose": "{creature} ({trainer})",
  "creatures.log.entered": "{trainer} wystawia: {creature}.",
  "creatures.log.switched": "{trainer} robi zmianę: wchodzi {creature}.",
  "creatures.log.used": "{creature} używa ruchu {move}.",
  "creatures.log.failed.no-pp": "Brakuje PP i ruch się nie udaje.",
  "creatures.log.failed.missed": "Pudło.",
  "creatures.log.failed.immune": "Cel jest odporny.",
  "creatures.log.failed.no-effect": "Nic z tego nie wynika.",
  "creatures.log.hit.strong": "Cios w czuły punkt: {creature} traci {amount} PŻ!",
  "creatures.log.hit.plain": "{creature} traci {amount} PŻ.",
  "creatures.log.hit.weak": "{creature} stawia opór i traci {amount} PŻ.",
  "creatures.log.critical": "Cios krytyczny!",
  "creatures.log.absorbed": "{creature}: {effect} przyjmuje cios i traci {amount} PŻ.",
  "creatures.log.hits": { one: "Trafia raz.", few: "Trafia {count} razy.", many: "Trafia {count} razy." },
  "creatures.log.switch-asked": "{creature} zawraca.",
  "creatures.log.forced-out": "{creature} musi zejść z pola.",
  "creatures.log.hurt": "{creature} traci {amount} PŻ ({cause}).",
  "creatures.log.healed": "{creature} odzyskuje {amount} PŻ ({cause}).",
  "creatures.log.raised": {
    one: "{creature}: {stat} rośnie.",
    few: "{creature}: {stat} rośnie o {count} stopnie.",
    many: "{creature}: {stat} rośnie o {count} stopni.",
  },
  "creatures.log.lowered": {
    one: "{creature}: {stat} spada.",
    few: "{creature}: {stat} spada o {count} stopnie.",
    many: "{creature}: {stat} spada o {count} stopni.",
  },
  "creatures.log.sapped": "{creature}: ruch {move} ma już tylko {pp} PP.",
  "creatures.log.triggered": "{creature}: działa zdolność {ability}.",
  "creatures.log.item-triggered": "{creature}: działa przedmiot {item}.",
  "creatures.log.item-used": "{creature} zużywa przedmiot: {item}.",
  "creatures.log.item-lost": "{creature} traci przedmiot: {item}.",
  "creatures.log.knocked-out": "{creature} pada!",
  "creatures.log.won": "{trainer} wygrywa walkę",
  "creatures.log.won-on-hp": "Po osiągnięciu limitu {trainer} wygrywa, mając więcej PŻ",
  "creatures.log.draw": "Walka kończy się remisem",

  "creatures.option.generation": "Generacja",
  "creatures.option.own": "Własna generacja",
  "creatures.option.uploaded": "Wczytana generacja",
  "creatures.option.no-upload": "Brak",
  "creatures.option.size": "Stworki w drużynie",
  "creatures.option.teams-of": "Skład: najwyżej {count}",
  "creatures.option.unique": "Każdy gatunek raz w drużynie",
  "creatures.variant.choose_replacement": "Wybór następcy",
  "creatures.variant-hint.choose_replacement": "Po nokaucie wybierasz następnego stworka na koniec tury.",
  "creatures.variant.team_preview": "Podgląd drużyn",
  "creatures.variant-hint.team_preview": "Widać gatunki obu stron, a każda w tajemnicy wybiera, kto zaczyna.",
  "creatures.variant.brisk": "Szybka walka",
  "creatures.variant-hint.brisk": "Ciosy zadają trzy razy więcej obrażeń, więc walka trwa około połowy czasu.",
  "creatures.option.clock": "Czas na wybór",
  "creatures.option.seconds": "{seconds} s na turę",
  "creatures.option.no-clock": "Bez zegara",

  "creatures.pick.random": {
    one: "Losowy stworek, chyba że wybierzesz.",
    few: "{count} losowe stworki, chyba że wybierzesz.",
    many: "{count} losowych stworków, chyba że wybierzesz.",
  },
  "creatures.pick.build": "Zbuduj drużynę",
  "creatures.pick.edit": "Edytuj",
  "creatures.pick.clear": "Losowo",

  "creatures.builder.intro": "Zapisane tu drużyny będą do wyboru, ilekroć usiądziesz do gry w Creatures.",
  "creatures.builder.trainer": "Trener",
  "creatures.builder.name": "Nazwa drużyny",
  "creatures.builder.load": "Gotowe drużyny",
  "creatures.builder.load-prompt": "Wybierz…",
  "creatures.builder.saved-team": "Zapisana: {name}",
  "creatures.builder.suggested": "Polecana: {name}",
  "creatures.builder.left-out": {
    one: "Jeden stworek nie pasuje do tego stołu i został pominięty.",
    few: "{count} stworki nie pasują do tego stołu i zostały pominięte.",
    many: "{count} stworków nie pasuje do tego stołu i zostało pominiętych.",
  },
  "creatures.builder.items-left-out": "Pominięto przedmioty, których nie ma w tej generacji.",
  "creatures.builder.random": "Losowa drużyna",
  "creatures.builder.save": "Zapisz",
  "creatures.builder.saved": "Zapisano: {name}.",
  "creatures.builder.unnamed": "Drużyna {name}",
  "creatures.builder.delete": "Usuń zapisaną drużynę {name}",
  "creatures.builder.done": "Gotowe",
  "creatures.builder.search": "Stworki",
  "creatures.builder.search-hint": "Szukaj po nazwie, typie lub ruchu",
  "creatures.builder.nothing-found": "Żaden stworek nie ma takiej nazwy, typu ani ruchu.",
  "creatures.builder.empty": {
    one: "Wybierz jednego stworka.",
    few: "Wybierz do {count} stworków. Wchodzą w kolejności składu.",
    many: "Wybierz do {count} stworków. Wchodzą w kolejności składu.",
  },
  "creatures.builder.full": "Drużyna jest pełna ({count}). Najpierw kogoś usuń.",
  "creatures.builder.moves": "Ruchy: {count} z {most}",
  "creatures.builder.earlier": "Przesuń wcześniej",
  "creatures.builder.later": "Przesuń później",
  "creatures.builder.remove": "Usuń z drużyny",

  "creatures.import": "Importuj",
  "creatures.import.title": "Importuj drużynę",
  "creatures.import.label": "Wklej drużynę z Showdown",
  "creatures.import.read": "Użyj tej drużyny",
  "creatures.import.file": "Albo otwórz plik z drużyną",
  "creatures.export": "Eksportuj",
  "creatures.export.title": "Eksportuj drużynę",
  "creatures.export.label": "W formacie Showdown",
  "creatures.export.no-trainer": "W tym formacie nie ma miejsca na imię trenera.",
  "creatures.export.copy": "Kopiuj",
  "creatures.export.copied": "Skopiowano drużynę.",
  "creatures.export.selected": "Tekst jest zaznaczony i gotowy do skopiowania.",
  "creatures.left-out": "Co zostało pominięte",
  "creatures.left-out.lacking": "To, czego ta generacja nie używa: {parts}.",
  "creatures.left-out.species": "{text} nie występuje w tej generacji.",
  "creatures.left-out.extra-member": "{species} się nie mieści: drużyna jest pełna.",
  "creatures.left-out.twice": "{species} może być w drużynie tylko raz.",
  "creatures.left-out.form": "{species} nie ma tu formy {text}.",
  "creatures.left-out.gender": "{species} nie może mieć tej płci.",
  "creatures.left-out.ability": "{species} nie może tu mieć zdolności {text}.",
  "creatures.left-out.item": "{species} nie może trzymać przedmiotu {text}: nie ma go w tej generacji.",
  "creatures.left-out.move": "{species} nie może tu znać ruchu {text}.",
  "creatures.left-out.extra-move": "{species} zna najwyżej cztery różne ruchy, więc {text} odpada.",
  "creatures.left-out.other": "{species}: „{text}” nic tu nie znaczy.",
  "creatures.left-out.suggestion": "Czy chodziło o {suggestion}?",
  "creatures.left-out.hint": "Stworek, który został bez zdolności lub bez żadnego ruchu, dostaje proponowane.",
  "creatures.lacking.nickname": "przydomki",
  "creatures.lacking.item": "przedmioty",
  "creatures.lacking.level": "poziomy",
  "creatures.lacking.evs": "EV",
  "creatures.lacking.ivs": "IV",
  "creatures.lacking.nature": "natury",
  "creatures.lacking.tera-type": "typy Tera",

  "creatures.workshop.write": "Napisz własną",
  "creatures.workshop.source": "Źródło",
  "creatures.workshop.source-hint":
    "Na początek jest tu generacja 2. Zmiany zostają w tej przeglądarce, dopóki ich nie zapiszesz.",
  "creatures.workshop.check": "Sprawdź",
  "creatures.workshop.save": "Zapisz dla moich stołów",
  "creatures.workshop.download": "Pobierz",
  "creatures.workshop.upload": "Wczytaj generację",
  "creatures.workshop.yours": "Twoje generacje",
  "creatures.workshop.none": "Jeszcze żadnej. Zapisaną lub wczytaną będzie można wybrać przy nowym stole.",
  "creatures.workshop.sound": "Bez błędów",
  "creatures.gallery": "Generacje",
  "creatures.gallery.make": "Napisz generację",
  "creatures.gallery.size": "Stworki: {creatures} · Ruchy: {moves}",
  "creatures.gallery.size-with-items": "Stworki: {creatures} · Ruchy: {moves} · Przedmioty: {items}",
  "creatures.workshop.counts": "Razem z odziedziczonymi: stworki: {creatures}, ruchy: {moves}, typy: {types}.",
  "creatures.workshop.delete": "Usuń: {name}",
  "creatures.workshop.delete-text": "Partie rozpoczęte z tą generacją zachowają własną kopię.",
  "creatures.workshop.guide": "Język w skrócie",
  "creatures.workshop.guide-text": `
- **Deklaruj** słowami \`type\`, \`creature\`, \`move\`, \`ability\`, \`item\`, \`status\`, \`volatile\`, \`side\`, \`weather\`, \`terrain\`,
  \`room\` lub \`team\`. Nazwy zaczynają się wielką literą.
- **Skaluj** statystykę, \`power\`, \`accuracy\`, \`damage-dealt\` lub \`damage-taken\`: \`scale speed by 2 if field has Rain\`.
- **Reaguj** przez \`on\` oraz \`entry\`, \`exit\`, \`turn-start\`, \`turn-end\`, \`act\`, \`targeted\`, \`damaged\`, \`knock-out\`,
  \`success\` lub \`failure\`.
- **Działaj:** \`hurt foe 1/8\`, \`heal self 25%\`, \`raise self attack by 1\`, \`inflict Burn on foe\`, \`start Rain\`,
  \`block\`.
- **Decyduj** przez \`if\`, \`unless\`, \`chance 30%\` i \`else\`.

Generacja mieści do 256 KiB i 500 stworków oraz 8 poziomów nawiasów klamrowych. Cały język opisuje podręcznik, w pliku
\`docs/generations.md\`.

Zacznij od \`generation 4 "Moja" extends 3\`, aby korzystać z przedmiotów i ruchów generacji 3. Jak testować generację
na własnym komputerze, z przykładami i śledzeniem reguł, opisuje \`docs/testing-generations.md\`.`,

  "creatures.rules": `
Dwoje trenerów wystawia po najwyżej sześć stworków, z których jeden jest na polu. Aby wygrać, znokautuj całą drużynę
rywala.

# Tura

Obie strony wybierają w tajemnicy: jeden z ruchów stworka albo zmianę. Wybór można poprawiać, dopóki nie wybiorą obie.
Najpierw idą zmiany, potem ruchy według priorytetu, a dalej według Szybkości. Znokautowanego stworka od razu zastępuje
następny z drużyny.

Ruch zużywa jeden PP, a bez nich się nie udaje. Po 300 turach albo po 10 bez zmiany PŻ wygrywa ten, komu została
większa ich część.

# Zasady opcjonalne

Stół może pozwalać na wybór następcy po nokaucie, na koniec tej tury. Może też najpierw pokazać gatunki obu drużyn,
a każdy trener w tajemnicy wybiera, kto zaczyna. W szybkiej walce każdy cios zadaje trzy razy więcej obrażeń.

# Obrażenia

\`(moc × atak ÷ obrona ÷ 25 + 3)\`, razy 1,5 za ruch typu zgodnego ze stworkiem, razy tabela typów, pogoda i teren oraz
losowe 85–100%. Każdy ruch pokazuje, ile by zadał. Tabela typów jest w Raportach.

Stopnie statystyk sięgają od −6 (¼×) do +6 (4×) i zerują się przy zmianie.

# Statusy w generacji 1

| Status | Efekt |
|---|---|
| Oparzenie | Traci 1/16 na turę; połowa Ataku |
| Trucizna | Traci 1/16 na turę; przy silnym 1/16, 2/16, 3/16… |
| Paraliż | Połowa Szybkości; traci jedną akcję na cztery |
| Zamrożenie | Nie działa; odmarza raz na pięć tur albo od ognia |
| Sen | Nie działa przez 1–3 tury, które mijają też w rezerwie |
| Zamęt | Przez 1–4 tury raz na trzy uderza siebie; zmiana go usuwa |

# Pole walki

Naraz może obowiązywać jedna pogoda, jeden teren i jedna przestrzeń, każde przez 5 tur. Kolce i podobne leżą po jednej
stronie przez 8 tur i ranią wchodzących.

# Generacja 3

Stworek może trzymać przedmiot, który rywal widzi, gdy tylko zadziała. Jeden cios na 24 jest krytyczny i zadaje 1,5 raza
więcej obrażeń. Celność i zwinność też mają poziomy.

Ruch może trafiać kilka razy i wtedy pokazuje obrażenia wszystkich ciosów. Jeśli się ładuje albo trzeba go powtarzać,
wybór jest mniejszy. Jeśli wycofuje stworka, wybierasz, kto wchodzi. Zastępca przyjmuje ciosy, póki ma własne PŻ.

# Klawisze

| | Ruchy | Drużyna |
|---|---|---|
| Ty lub gracz po lewej | 1 2 3 4 | Q W E A S D |
| Gracz po prawej | 7 8 9 0 | U I O J K L |

Dowolny klawisz lub dotknięcie pomija animację tury.`,

  "creatures.refusal.bad-option": "Opcja {option} przyjmuje wartości od {min} do {max}.",
  "creatures.refusal.bad-team": "Drużyna gracza {player} nie może zagrać: {cause}.",
  "creatures.refusal.cannot-switch": "Na pole może wejść tylko zdolny do walki stworek z twojej rezerwy.",
  "creatures.refusal.send-in-first": "Najpierw wybierz stworka, który wejdzie na pole.",
  "creatures.refusal.no-such-move": "{creature} nie zna takiego ruchu.",
  "creatures.refusal.locked-in": "{creature} może teraz użyć tylko ruchu {move}.",
  "creatures.refusal.trapped": "{creature} nie może teraz zejść z pola.",
};
