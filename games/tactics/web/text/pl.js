export default {
  "tactics.tagline": "Dwie armie, żadnych kości. Wybierz teren i uderz pierwszy.",
  "tactics.seats-hint": "Zaczyna pierwsze miejsce, a w partii rankingowej decyduje los.",

  "tactics.kind.infantry": "Piechota",
  "tactics.kind.mech": "Zmech.",
  "tactics.kind.recon": "Zwiad",
  "tactics.kind.tank": "Czołg",
  "tactics.kind.megatank": "Megaczołg",
  "tactics.kind.artillery": "Artyleria",
  "tactics.terrain.water": "Woda",
  "tactics.terrain.grass": "Trawa",
  "tactics.terrain.forest": "Las",
  "tactics.terrain.road": "Droga",
  "tactics.terrain.mountain": "Góry",
  "tactics.terrain.hole": "Pustka",
  "tactics.map.any": "Niespodzianka",
  "tactics.map.own": "Własne pliki",
  "tactics.map.millbrook": "Młynówka",
  "tactics.map.twin-isles": "Bliźniacze Wyspy",
  "tactics.map.mirror-lake": "Lustrzane Jezioro",
  "tactics.map.high-pass": "Wysoka Przełęcz",
  "tactics.map.long-front": "Długi Front",
  "tactics.figure.troop": "Oddział",
  "tactics.figure.movement": "Ruch",
  "tactics.figure.full_life": "Życie",
  "tactics.figure.attack": "Atak",
  "tactics.figure.range": "Zasięg",
  "tactics.figure.enters": "Teren",
  "tactics.anywhere": "Każdy",
  "tactics.troop": "{kind} {id}",
  "tactics.percent": "{value}%",
  "tactics.seconds": { one: "{count} sekunda", few: "{count} sekundy", many: "{count} sekund" },
  "tactics.minutes": { one: "{count} minuta", few: "{count} minuty", many: "{count} minut" },
  "tactics.hours": { one: "{count} godzina", few: "{count} godziny", many: "{count} godzin" },
  "tactics.rounds": { one: "{count} runda", few: "{count} rundy", many: "{count} rund" },

  "tactics.board":
    "Pole bitwy. Strzałki przesuwają kursor, a Enter wybiera, rusza lub atakuje. N to następny gotowy oddział, A następny cel, a E kończy turę.",
  "tactics.caption": {
    one: "{count} oddział · życie {life}",
    few: "{count} oddziały · życie {life}",
    many: "{count} oddziałów · życie {life}",
  },
  "tactics.your-turn": "Twoja tura",
  "tactics.turn-of": "Ruch ma {name}",
  "tactics.over": "Bitwa skończona",
  "tactics.round": "Runda {round}",
  "tactics.round-of": "Runda {round} z {last}",
  "tactics.quiet": {
    one: "Koniec za {count} rundę bez obrażeń",
    few: "Koniec za {count} rundy bez obrażeń",
    many: "Koniec za {count} rund bez obrażeń",
  },
  "tactics.act.threat": "Zagrożenia",
  "tactics.act.take-back": "Cofnij",
  "tactics.act.end": "Koniec tury",
  "tactics.act.offer-draw": "Zaproponuj remis",
  "tactics.act.accept-draw": "Przyjmij",
  "tactics.act.decline-draw": "Graj dalej",
  "tactics.draw.sure": "Propozycja obowiązuje, dopóki drugi gracz nie odpowie albo nie zakończy tury.",
  "tactics.untouched.title": "Zakończyć turę?",
  "tactics.untouched.text": "W tej turze żaden z twoich oddziałów się nie ruszył ani nie zaatakował.",
  "tactics.attack": "Atakuj",
  "tactics.wait": "Czekaj",
  "tactics.fatal": "KO",
  "tactics.stage.moved": "Po ruchu",
  "tactics.stage.spent": "Po akcji",
  "tactics.bonus.striker": "przy ataku stąd",
  "tactics.bonus.target": "przy ataku na to pole",
  "tactics.open.all": "Dostępne dla wszystkich",
  "tactics.open.none": "Nikt tu nie wejdzie",
  "tactics.forecast.hit": "Traci {damage} (teren {bonus})",
  "tactics.forecast.kill": "Ginie od {damage} (teren {bonus})",
  "tactics.forecast.safe": "Bez kontrataku",
  "tactics.forecast.counter": "Traci {counter} w kontrataku",
  "tactics.forecast.dies": "Ginie od {counter} w kontrataku",
  "tactics.hint.select": "Wybierz oddział ze świecącą obwódką.",
  "tactics.hint.order": "Wybierz pole lub cel.",
  "tactics.hint.threat": "Może uderzyć na pola w paski.",
  "tactics.hint.end": "Wszystkie już się ruszyły. Zakończ turę.",
  "tactics.hint.watch": "Wybierz oddział, aby go obejrzeć.",
  "tactics.spoken.troop": "{troop} gracza {name}, życie {life}",
  "tactics.spoken.reachable": "W zasięgu",
  "tactics.spoken.threatened": "Zagrożone",

  "tactics.choice.attacks": "{troop} atakuje (cel: {target}).",
  "tactics.choice.moves-attacks": "{troop} rusza na {at} i atakuje (cel: {target}).",
  "tactics.choice.stays": "{troop} zostaje na {at} i nie atakuje.",
  "tactics.choice.more": {
    one: "Jeszcze {count} oddział ma inne rozkazy.",
    few: "Jeszcze {count} oddziały mają inne rozkazy.",
    many: "Jeszcze {count} oddziałów ma inne rozkazy.",
  },
  "tactics.choice.rest": "Reszta bez zmian.",

  "tactics.log.turn": "Runda {round}: {name}",
  "tactics.log.moved": "{troop} rusza na {at}.",
  "tactics.log.taken-back": "{troop} wraca na {at}.",
  "tactics.log.waited": "{troop} czeka.",
  "tactics.log.struck": "{troop} trafia za {damage}; {target} ma jeszcze {life}.",
  "tactics.log.struck-down": "{troop} trafia za {damage} (cel: {target}).",
  "tactics.log.countered": "{troop} kontratakuje za {damage}: zostaje {life}.",
  "tactics.log.countered-down": "{troop} kontratakuje za {damage}.",
  "tactics.log.destroyed": "{troop} ginie.",
  "tactics.log.timed-out": "{name} przekracza czas.",
  "tactics.log.draw-offered": "{name} proponuje remis.",
  "tactics.log.draw-declined": "{name} gra dalej.",
  "tactics.log.won": "Wygrywa {name}: {why}.",
  "tactics.log.drawn": "Remis: {why}.",
  "tactics.verdict.rout": "wróg nie ma już oddziałów",
  "tactics.verdict.round-limit": "po ostatniej rundzie decyduje suma życia",
  "tactics.verdict.quiet": "po tak długim czasie bez obrażeń decyduje suma życia",
  "tactics.verdict.resignation": "wróg opuścił pole bitwy",
  "tactics.verdict.agreement": "obie strony się zgodziły",
  "tactics.verdict.goal-met": "cel lekcji został osiągnięty",
  "tactics.verdict.goal-missed": "cel lekcji nie został osiągnięty",

  "tactics.page.lessons": "Lekcje",
  "tactics.lessons.about":
    "Krótkie misje, każda o czym innym. Norma to liczba tur, która wystarcza, gdy już wiesz, o co chodzi.",
  "tactics.lessons.progress": "Zaliczone: {passed} z {all}",
  "tactics.lessons.par": { one: "Norma: {count} tura", few: "Norma: {count} tury", many: "Norma: {count} tur" },
  "tactics.lessons.best": "Rekord: {count}",
  "tactics.lessons.start": "Zacznij",
  "tactics.lessons.again": "Powtórz",
  "tactics.lessons.restart": "Od nowa",
  "tactics.lessons.turn": "Tura {turn} · norma {par}",
  "tactics.lessons.enemy-turn": "Teraz tura wroga.",
  "tactics.lessons.passed.under": "Lepiej niż norma!",
  "tactics.lessons.passed.on": "Zaliczona w normie!",
  "tactics.lessons.passed.over": "Lekcja zaliczona",
  "tactics.lessons.result": {
    one: "Twój wynik: {count} tura. Norma to {par}.",
    few: "Twój wynik: {count} tury. Norma to {par}.",
    many: "Twój wynik: {count} tur. Norma to {par}.",
  },
  "tactics.lessons.missed": "Nie tym razem",
  "tactics.lessons.next": "Następna lekcja",
  "tactics.lessons.retry": "Spróbuj ponownie",
  "tactics.lessons.all": "Wszystkie lekcje",
  "tactics.lessons.match": "Zagraj partię",
  "tactics.goal.reach": "Dotrzyj do flagi na {at}.",
  "tactics.goal.rout": "Zniszcz wszystkie oddziały wroga.",
  "tactics.goal.rout-without-loss": "Zniszcz wroga, nie tracąc oddziału.",
  "tactics.lesson.moving.title": "Ruch",
  "tactics.lesson.moving.idea": "Każdy oddział ma swoją liczbę kroków i teren, na który nie wjedzie.",
  "tactics.lesson.moving.select": "Wybierz swój czołg: to ten czerwony ze świecącą obwódką.",
  "tactics.lesson.moving.dots":
    "Wybierz kropkę, by tam pojechać. Czołg robi 4 kroki, tylko po trawie i drodze, więc jedź do mostu.",
  "tactics.lesson.moving.bridge": "Przejedź przez most, jak najdalej się da. Cofnij odwołuje nieudany ruch.",
  "tactics.lesson.moving.flag": "Jedź drogą i zatrzymaj się na fladze.",
  "tactics.lesson.terrain.title": "Teren",
  "tactics.lesson.terrain.idea": "Od terenu, z którego uderzasz, zależy siła ciosu.",
  "tactics.lesson.terrain.bonus":
    "Wróg ma 150 życia i się nie ruszy. Góry dają 25 % więcej ataku, a trawa 10 %: potrzebujesz obu premii.",
  "tactics.lesson.terrain.mech":
    "Zmech. umie się wspinać i bije na 3 pola. Idź w stronę góry na 7,2: las odebrałby 10 %.",
  "tactics.lesson.terrain.tank": "Droga nic nie dodaje. Podjedź nią, by w następnej turze uderzyć z trawy na 7,5.",
  "tactics.lesson.terrain.strike":
    "Wybierz oddział, potem wroga: atak padnie z najlepszego dostępnego pola. Liczba nad wrogiem to obrażenia.",
  "tactics.lesson.striking-back.title": "Kontratak",
  "tactics.lesson.striking-back.idea": "Kto przeżyje, oddaje cios z siłą życia, które mu zostało.",
  "tactics.lesson.striking-back.answer":
    "Czołg wroga odda cios, tym słabszy, im mniej ma życia. Który z twoich oddziałów wytrzyma pierwszą odpowiedź?",
  "tactics.lesson.striking-back.forecast":
    "Wskaż czołg i przeczytaj prognozę pod mapą: piechota nie przeżyje odpowiedzi. Najpierw wyślij swój czołg.",
  "tactics.lesson.striking-back.weakened":
    "Ranny czołg odpowiada słabo, a zniszczony wcale. Gdy już oberwie, piechota może go dobić.",
  "tactics.lesson.striking-back.again":
    "Jeszcze raz: najpierw czołg. Twoi ranni też biją słabiej, więc przed ostatnim ciosem sprawdź prognozę.",
  "tactics.lesson.range.title": "Zasięg",
  "tactics.lesson.range.idea": "Uderzaj stamtąd, gdzie wróg cię nie dosięgnie.",
  "tactics.lesson.range.look":
    "Zmech. bije na 3 pola, czołg na 2, ale przed strzałem może podjechać. Wybierz wroga, by zobaczyć, dokąd sięga.",
  "tactics.lesson.range.stripes":
    "Nie stawaj na paskach. Dwa pola poza nimi leżą o 3 kroki od czołgu: wyślij po jednym oddziale w stronę każdego.",
  "tactics.lesson.range.patience":
    "Nie bierz pierwszego lepszego strzału. Góry na 7,1 i 7,7 są bezpieczne i odległe o dwa ruchy.",
  "tactics.lesson.range.fire":
    "Strzelaj z gór na 7,1 i 7,7. Czołg nie może ani oddać ciosu, ani podjechać dość blisko.",
  "tactics.lesson.focus.title": "Skupiony ogień",
  "tactics.lesson.focus.idea": "Dobij jednego wroga, zanim weźmiesz się za następnego.",
  "tactics.lesson.focus.choose":
    "Na czołg trzeba trzech trafień i tyle masz. Tylko jeden z nich może przejechać rzekę: poślij mu wszystkie trzy.",
  "tactics.lesson.focus.same":
    "Trzymaj się tego samego czołgu. Jeśli przeżyje, zrani twój oddział, a ranny bije za słabo.",
  "tactics.lesson.focus.other": "Teraz wszystkie trzy na drugi czołg, każdy z drogi i z odległości 3 pól.",
  "tactics.lesson.battle.title": "Cała bitwa",
  "tactics.lesson.battle.idea": "Połącz wszystko w starciu z większą armią.",
  "tactics.lesson.battle.wait":
    "Jest ich więcej i sami przyjdą. Kto uderza pierwszy, ma przewagę: włącz Zagrożenia i nie stawaj na paskach.",
  "tactics.lesson.battle.artillery":
    "Artyleria niszczy czołg z 6 pól, ale pada od niemal każdego ciosu. Trzymaj ją poza zasięgiem wroga.",
  "tactics.lesson.battle.strike":
    "Najpierw strzelaj tym, czemu wróg nie odpowie. Potem dobijaj najbliższych z najlepszego terenu.",
  "tactics.lesson.battle.finish": "Został jeden. Podejdź i dobij go.",

  "tactics.stat.rounds": "Rundy",
  "tactics.stat.damage-dealt": "Zadane obrażenia",
  "tactics.stat.troops-destroyed": "Zniszczone oddziały",
  "tactics.stat.best-blow": "Najlepszy cios",
  "tactics.stat.life-left": "Pozostałe życie",
  "tactics.report.army": "Drzewo wyszukiwań armii gracza {name}",
  "tactics.report.layers": "Pierścień warstw",
  "tactics.report.merged": "Wszystkie warstwy",
  "tactics.report.functional": "{layers}: mapa terenu (widok funkcjonalny)",
  "tactics.report.top": "Szczyt drzewa wyszukiwań armii gracza {name}",
  "tactics.report.window": "{layers}, od {corner}",
  "tactics.report.logical": "{layers}: macierz rzadka (widok logiczny)",

  "tactics.form.map": "Pole bitwy",
  "tactics.form.size": "{width}×{height} · po {troops}",
  "tactics.form.any": "Z losowania",
  "tactics.form.own": "Pliki .map i .army",
  "tactics.form.saved": "Mapa",
  "tactics.form.nothing": "Jeszcze nic",
  "tactics.form.load-map": "Wczytaj pliki .map",
  "tactics.form.save": "Zapisz",
  "tactics.form.layer": "Warstwa {layer}",
  "tactics.form.by-terrain": "Każdy teren na swojej warstwie",
  "tactics.form.remove": "Usuń {file}",
  "tactics.form.army": "Armia gracza {player}",
  "tactics.form.format":
    "Mapa ma wiersze w rodzaju 3,4;grass, a armia w rodzaju 3,4,1;tank, po angielsku lub hiszpańsku.",
  "tactics.form.more-saved": "Więcej zapisanych pól bitwy",
  "tactics.form.gone": "Wybranego pola bitwy już nie ma.",
  "tactics.summary.battlefield": "Pole bitwy gracza",
  "tactics.gallery": "Pola bitwy",
  "tactics.gallery.make": "Narysuj pole bitwy",
  "tactics.gallery.size": "{width}×{height} · {first} na {second}",
  "tactics.form.incomplete": "Własne pole bitwy wymaga mapy i armii dla każdego gracza.",
  "tactics.form.turn_seconds": "Czas na turę",
  "tactics.form.max_rounds": "Długość partii",
  "tactics.form.none": "Bez limitu",
  "tactics.form.usual": "Jak zwykle w rankingowej",
  "tactics.form.take_back": "Ruchy można cofać",
  "tactics.form.quiet_limit": "Koniec po 30 rundach bez obrażeń",
  "tactics.form.rated-daily":
    "Partia rankingowa ma zwykle 60 rund. Ruchów nie można cofać, a o tym, kto zaczyna, decyduje los.",
  "tactics.form.rated":
    "Partia rankingowa ma zwykle 3 minuty na turę i 60 rund. Ruchów się nie cofa, a zaczynającego wskazuje los.",
  "tactics.form.readings": "Inne odczytania zasad, dla oceniających",
  "tactics.summary.clock": "{time} na turę",
  "tactics.summary.moves-stand": "Bez cofania",
  "tactics.summary.readings": "Nietypowe odczytania",
  "tactics.reading.bonus": "Premię daje pole",
  "tactics.reading.bonus.striker": "Atakującego",
  "tactics.reading.bonus.target": "Celu",
  "tactics.reading.rounding": "Obrażenia zaokrągla się",
  "tactics.reading.rounding.down": "W dół",
  "tactics.reading.rounding.nearest": "Do najbliższej",
  "tactics.reading.rounding.up": "W górę",
  "tactics.reading.rounding.exact": "Wcale",
  "tactics.reading.directions": "Kierunki",
  "tactics.reading.directions.four": "Cztery",
  "tactics.reading.directions.eight": "Osiem",
  "tactics.reading.visits": "Odwiedziny liczą się przy",
  "tactics.reading.visits.stopping": "Postoju",
  "tactics.reading.visits.passing": "Przejściu też",
  "tactics.reading.deletion": "Usunięty węzeł zastępuje jego",
  "tactics.reading.deletion.successor": "Następnik",
  "tactics.reading.deletion.predecessor": "Poprzednik",
  "tactics.reading.range": "Oddział atakuje",
  "tactics.reading.range.around": "Dookoła",
  "tactics.reading.range.straight": "Tylko w wierszu lub kolumnie",

  "tactics.page.editor": "Edytor map",
  "tactics.editor.board": "Pole bitwy. Strzałki przesuwają kursor, a Enter maluje lub stawia oddział.",
  "tactics.editor.name": "Nazwa",
  "tactics.editor.untitled": "Moje pole bitwy",
  "tactics.editor.undo": "Cofnij",
  "tactics.editor.redo": "Ponów",
  "tactics.editor.tool.brush": "Pędzel",
  "tactics.editor.tool.box": "Prostokąt",
  "tactics.editor.tool.fill": "Wypełnij",
  "tactics.editor.tool.pan": "Przesuń widok",
  "tactics.editor.terrain": "Teren",
  "tactics.editor.erase": "Wymaż",
  "tactics.editor.troops": "Oddziały",
  "tactics.editor.player": "Gracz {player}",
  "tactics.editor.dismiss": "Usuń",
  "tactics.editor.remove": "Usuń: {troop}",
  "tactics.editor.layer": "Gdzie malować",
  "tactics.editor.alone": "Pokaż tylko tę warstwę",
  "tactics.editor.mirror": "Odbicie",
  "tactics.editor.mirror.none": "Brak",
  "tactics.editor.mirror.across": "Lewo i prawo",
  "tactics.editor.mirror.down": "Góra i dół",
  "tactics.editor.mirror.turn": "Pół obrotu",
  "tactics.editor.mirror-now": "Odbij teraz",
  "tactics.editor.mirror-hint": "Kopiuje połowę i armię gracza 1 na drugą stronę.",
  "tactics.editor.width": "Szerokość",
  "tactics.editor.height": "Wysokość",
  "tactics.editor.on-layer": "{terrain} na warstwie {layer}",
  "tactics.editor.troop-of": "{troop} gracza {player}",
  "tactics.editor.incomplete": "Postaw po oddziale dla każdego gracza.",
  "tactics.editor.checking": "Sprawdzanie…",
  "tactics.editor.ready": "Gotowe do gry",
  "tactics.editor.warnings": {
    one: "Można grać, {count} ostrzeżenie",
    few: "Można grać, {count} ostrzeżenia",
    many: "Można grać, {count} ostrzeżeń",
  },
  "tactics.editor.faults": {
    one: "{count} błąd do poprawy",
    few: "{count} błędy do poprawy",
    many: "{count} błędów do poprawy",
  },
  "tactics.editor.open": "Otwórz",
  "tactics.editor.blank": "Puste",
  "tactics.editor.start-from": "Na początek",
  "tactics.editor.saved": "Zapisane pola bitwy",
  "tactics.editor.files": "Pliki",
  "tactics.editor.loaded": "Wczytano: {name}.",
  "tactics.editor.opened": "Otwarto: {name}. Cofnij przywróci to, co tu było.",
  "tactics.editor.delete": "Usuń: {name}",
  "tactics.editor.delete-sure": "Linki do niego przestaną działać.",
  "tactics.editor.not-one": "Ten link nie prowadzi do pola bitwy.",
  "tactics.editor.export": "Eksportuj",
  "tactics.editor.export-all": "Pobierz wszystko",
  "tactics.editor.export-layers": "Plik z numerem warstwy w nazwie po wczytaniu wraca na tę warstwę.",
  "tactics.editor.share": "Zapisz i udostępnij",
  "tactics.editor.link": "Link do tego pola bitwy",
  "tactics.editor.share-hint":
    "Zapisano: znajdziesz je pod Otwórz i przy ustawianiu stołu. Kto użyje linku, dostanie kopię do gry lub przeróbek.",
  "tactics.editor.play": "Graj",
  "tactics.editor.play.bot": "Z komputerem",
  "tactics.editor.play.me": "Obie strony na tym urządzeniu",
  "tactics.editor.play.open": "Ze znajomym, przez link",
  "tactics.editor.keys": "Klawisze",
  "tactics.editor.help": `
Przeciągnij oddział, aby go przenieść. Przy włączonym odbiciu wszystko, co robisz, dzieje się też po drugiej stronie.

| Klawisz | Działanie |
| Strzałki | Przesuwają kursor po mapie; z Shiftem malują po drodze |
| Enter | Maluje, stawia oddział lub wyznacza róg prostokąta |
| 1–5, E | Wybór terenu lub gumki |
| T, P, X | Następny rodzaj oddziału, drugi gracz, usuwanie oddziałów |
| B, R, F, V | Pędzel, prostokąt, wypełnianie, przesuwanie widoku |
| Ctrl+Z, Ctrl+Y | Cofnij, ponów |
| +, −, 0 | Przybliż, oddal, pokaż całość |`,

  "tactics.page.compare": "Sprawdź swoje grafy",
  "tactics.compare.load": "Dodaj pliki i grafy",
  "tactics.compare.used": "Użyte jako",
  "tactics.compare.clear": "Usuń wszystkie",
  "tactics.compare.use.map": "Mapa",
  "tactics.compare.use.orders": "Rozkazy",
  "tactics.compare.use.exam": "Kroki egzaminu",
  "tactics.compare.use.drawing": "Graf (DOT)",
  "tactics.compare.use.unused": "Nieużywany",
  "tactics.compare.why.not-text": "To nie jest tekst. Podaj graf jako DOT i rozpakuj archiwa.",
  "tactics.compare.why.unknown": "Nie wygląda na mapę, armię, rozkazy ani DOT.",
  "tactics.compare.why.copy": "Jest taki sam jak inny plik.",
  "tactics.compare.why.spare": "Zamiast niego używany jest inny plik.",
  "tactics.compare.layer-of": "Warstwa pliku {file}",
  "tactics.compare.by-terrain": "Wg terenu",
  "tactics.compare.missing": "Jeszcze potrzebne",
  "tactics.compare.warnings": {
    one: "{count} ostrzeżenie o plikach",
    few: "{count} ostrzeżenia o plikach",
    many: "{count} ostrzeżeń o plikach",
  },
  "tactics.compare.tally": "Poprawne grafy: {right} z {total}",
  "tactics.compare.no-orders":
    "Bez rozkazów każdy graf jest porównywany z początkiem partii. Jeśli jakieś były, dodaj je.",
  "tactics.compare.verdict.right": "Poprawny",
  "tactics.compare.verdict.wrong": "Błędny",
  "tactics.compare.verdict.unclear": "Niejasny",
  "tactics.compare.tree": "Drzewo armii gracza {player}",
  "tactics.compare.not-shown": "Wymagane, ale niepokazane: {fields}",
  "tactics.compare.readings.usual": "Ocenione według zwykłych interpretacji zasad",
  "tactics.compare.readings.other": "Ocenione według innych dopuszczalnych interpretacji zasad",
  "tactics.compare.field.id": "id",
  "tactics.compare.field.x": "x",
  "tactics.compare.field.y": "y",
  "tactics.compare.field.life": "życie",
  "tactics.compare.field.movement": "ruch",
  "tactics.compare.field.attack": "atak",
  "tactics.compare.field.range": "zasięg",
  "tactics.compare.field.counter": "licznik odwiedzin",
  "tactics.compare.field.terrain": "teren",
  "tactics.compare.field.headers": "nagłówki wierszy i kolumn",
  "tactics.compare.after": "Wykonane rozkazy (z {orders})",
  "tactics.compare.find": "Znajdź moment",
  "tactics.compare.forget": "Zapomnij wybrany moment",
  "tactics.compare.more": {
    one: "Jeszcze {count} różnica",
    few: "Jeszcze {count} różnice",
    many: "Jeszcze {count} różnic",
  },
  "tactics.compare.picture": "Otwórz obraz",
  "tactics.compare.marked": "{file} obok poprawnego grafu, z zaznaczonymi różnicami",
  "tactics.compare.guide": `
    **Zobacz to, co zobaczy oceniający, zanim oddasz pracę.** Konto nie jest potrzebne, a pliki nie są zapisywane.

    # Dodaj wszystkie naraz
    - **Mapy** i obie **armie** wczytane przez twój program.
    - Wykonane **rozkazy**, jeśli były, po jednym w wierszu: \`move 4 2,13\`, \`attack 4 6\`, \`wait 4\` lub \`end\`.
    - **Grafy** zapisane przez twój program: tekst DOT dla Graphviza, a nie obrazy. Sprawdzane są drzewa wyszukiwań,
      macierze rzadkie i pierścień warstw.

    Na egzamin dodaj też \`orders.txt\` i \`exam.json\`, jeśli je masz, i nazwij każdy graf tak, jak podaje arkusz.
    Nowy graf zastępuje ten o tej samej nazwie. Różnice są opisane po angielsku.`,

  "tactics.rules.turn": `
**Zniszcz wszystkie oddziały wroga.** Nie ma tu kości: przed atakiem widzisz dokładnie, co się stanie.

# Twoja tura
- Każdy oddział może raz się **ruszyć**, a potem **zaatakować** jednego wroga w zasięgu albo czekać. Rozkazy wydajesz
  w dowolnej kolejności, a turę kończysz, kiedy chcesz.
- Krok prowadzi w górę, w dół, w lewo lub w prawo, na teren dostępny dla oddziału. Oddziały mijają się swobodnie, ale
  stają tylko na wolnym polu.
- Zasięg też liczy się w krokach, ponad wszystkim.`,
  "tactics.rules.damage": `
# Obrażenia
Oddział zadaje tyle, ile wynosi jego **atak** pomnożony przez część **życia**, jaka mu została, z **premią** pola, na
którym stoi. Obrażenia zaokrągla się w dół, ale wynoszą co najmniej 1.

Obrońca, który przeżyje, **kontratakuje** tak samo, jeśli ma napastnika w zasięgu. Uderzaj więc pierwszy, i to z
daleka, skąd nie dosięgnie cię odpowiedź.`,
  "tactics.rules.rest": `
# Inne zakończenia
Możesz się poddać albo zaproponować remis. Po ostatniej rundzie lub po 30 rundach bez obrażeń wygrywa większa suma
życia. W partii towarzyskiej możesz cofnąć ruch, dopóki nie stanie się nic innego.

# Wydawanie rozkazów
Wybierz oddział, a potem zaznaczone pole, aby tam przejść. Wybierz cel, aby stanąć na najlepszym polu do strzału i
zaatakować; jeśli wolisz wskazać pole samodzielnie, najpierw się rusz. Na ekranie dotykowym pierwsze dotknięcie
pokazuje prognozę, a drugie atakuje. Wybierz wroga, aby zobaczyć, gdzie może uderzyć.

| Klawisz | Działanie |
| Strzałki | Przesuwają kursor po mapie; z Shiftem dalej |
| Enter | Wybór, ruch lub atak |
| N, A | Następny gotowy oddział, następny cel |
| W, U | Czekaj, cofnij |
| T | Pokaż wszystkie zagrożenia |
| E | Zakończ turę |
| Esc | Odznacz oddział |
| +, −, 0 | Przybliż, oddal, pokaż całość |`,

  "tactics.refusal.already-moved": "Oddział {troop} już się ruszył w tej turze.",
  "tactics.refusal.already-offered": "Twoja propozycja remisu już czeka.",
  "tactics.refusal.army-needed": "Własna mapa wymaga pliku armii dla gracza {player}.",
  "tactics.refusal.ask-elsewhere": "Ta usługa nie odpowiada na takie zapytanie. Zapytaj samą partię.",
  "tactics.refusal.bad-limit": "Opcja {option} musi wynosić od {min} do {max}.",
  "tactics.refusal.bad-terrain": "Oddział {troop} ({kind}) nie może wejść na pole {at} ({terrain}).",
  "tactics.refusal.cell-occupied": "Na polu {at} stoi inny oddział.",
  "tactics.refusal.empty-window": "Wycinek {window} leży poza mapą, która sięga od {min} do {max}.",
  "tactics.refusal.matrix-too-large":
    "Liczba węzłów w tym widoku to {count}, a narysować można najwyżej {limit}. Poproś o wycinek, na przykład {window}.",
  "tactics.refusal.moves-stand": "W tej partii nie można cofać ruchów.",
  "tactics.refusal.no-draw-offer": "Drugi gracz nie zaproponował remisu.",
  "tactics.refusal.no-ground": "Na polu {at} mapa nie ma terenu.",
  "tactics.refusal.no-such-layer": "Mapa nie ma warstwy {layer}. Jej warstwy to {layers}.",
  "tactics.refusal.no-such-map": "Nie ma mapy o nazwie {map}. Dostępne: {maps}.",
  "tactics.refusal.no-such-lesson": "Nie ma lekcji o nazwie {lesson}. Dostępne: {lessons}.",
  "tactics.refusal.lesson-as-it-is":
    "Lekcja nie może być rankingowa, turniejowa ani rozgrywana na dni i nie przyjmuje innych opcji ani plików.",
  "tactics.refusal.no-such-player": "Wskaż, czyją armię narysować: gracza 1 czy gracza 2.",
  "tactics.refusal.no-such-root": "Gracz {player} nie ma żywego oddziału {root}, od którego można narysować drzewo.",
  "tactics.refusal.no-such-slot": "Tactics przyjmuje pliki jako map, army1 i army2, a nie jako {slot}.",
  "tactics.refusal.no-such-troop": "Gracz {player} nie ma oddziału {troop}.",
  "tactics.refusal.no-way":
    "Oddział {troop} ({kind}) nie dotrze na pole {at} w {movement} krokach po dostępnym terenie.",
  "tactics.refusal.not-in-line": "W tej partii oddział {troop} ({kind}) atakuje tylko w swoim wierszu lub kolumnie.",
  "tactics.refusal.nothing-to-take-back": "Ruch można cofnąć tylko, dopóki nie stanie się nic innego.",
  "tactics.refusal.out-of-range": "Oddział {troop} ({kind}) ma zasięg {range}, a odległość do celu to {distance}.",
  "tactics.refusal.too-far": "Oddział {troop} ({kind}) ma ruch {movement}, a odległość do pola {at} to {distance}.",
  "tactics.refusal.tree-too-large":
    "Liczba węzłów w tym drzewie to {count}, a narysować można najwyżej {limit}. Poproś o część: podaj głębokość, na przykład {depth}, i korzeń.",
  "tactics.refusal.troop-spent": "Oddział {troop} skończył działanie w tej turze.",
  "tactics.refusal.unequal-armies": "Partia rankingowa wymaga dwóch armii z takimi samymi oddziałami.",
};
