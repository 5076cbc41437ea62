export default {
  "castles.tagline": "Buduj, wydobywaj i maszeruj w czasie rzeczywistym, we mgle.",
  "castles.report.zones": "Strefy",
  "castles.stat.ticks": "Tury",
  "castles.stat.castles-held": "Posiadane zamki",
  "castles.stat.people": "Ludzie na koniec",
  "castles.stat.castles-built": "Zbudowane zamki",
  "castles.stat.births": "Urodzenia",
  "castles.stat.people-trained": "Wyszkoleni ludzie",
  "castles.stat.people-lost": "Straceni ludzie",
  "castles.stat.resources-mined": "Wydobyte zasoby",
  "castles.stat.battles-won": "Wygrane walki",

  "castles.option.speed": "Tempo",
  "castles.option.speed.hint": "W zwykłym tempie tura trwa pół sekundy, a partia najwyżej 15 minut.",
  "castles.speed.slow": "Wolne",
  "castles.speed.normal": "Zwykłe",
  "castles.speed.fast": "Szybkie",
  "castles.speed.frantic": "Szalone",
  "castles.speed.other": "{ms} ms na turę",
  "castles.option.board": "Plansza",
  "castles.size": "Strefy: {columns} × {rows}",
  "castles.size.auto": "Według liczby graczy",
  "castles.option.numbers": "Własne parametry",
  "castles.number.truce_ticks": "Tury rozejmu",
  "castles.number.tick_limit": "Tury w partii",
  "castles.number.castle_work": "Robotniko-tury na zamek",
  "castles.number.mining_work": "Robotniko-tury na wydobycie",
  "castles.number.birth_work": "Turo-ludzie na urodzenie",
  "castles.number.crowd": "Ludzie w pełnej strefie",
  "castles.number.start_deposit": "Złoża na początku",
  "castles.number.rest_ticks": "Tury odpoczynku",

  "castles.name.commoner": "Zwykli ludzie",
  "castles.name.worker": "Robotnicy",
  "castles.name.attacker": "Atakujący",
  "castles.name.defender": "Broniący",
  "castles.name.wood": "Drewno",
  "castles.name.gold": "Złoto",
  "castles.name.iron": "Żelazo",
  "castles.resource.wood": "drewno",
  "castles.resource.gold": "złoto",
  "castles.resource.iron": "żelazo",
  "castles.count.commoner": {
    one: "{count} zwykły człowiek",
    few: "{count} zwykłych ludzi",
    many: "{count} zwykłych ludzi",
  },
  "castles.count.worker": { one: "{count} robotnik", few: "{count} robotników", many: "{count} robotników" },
  "castles.count.attacker": { one: "{count} atakujący", few: "{count} atakujących", many: "{count} atakujących" },
  "castles.count.defender": { one: "{count} broniący", few: "{count} broniących", many: "{count} broniących" },
  "castles.count.wood": "{count} j. drewna",
  "castles.count.gold": "{count} j. złota",
  "castles.count.iron": "{count} j. żelaza",
  "castles.nothing": "nic",
  "castles.people": { one: "{count} osoba", few: "{count} osoby", many: "{count} osób" },
  "castles.castles": { one: "{count} zamek", few: "{count} zamki", many: "{count} zamków" },
  "castles.fate.fell": "Klęska",
  "castles.fate.left": "Poza grą",

  "castles.board": "Plansza. Strzałki wybierają strefę.",
  "castles.zone.unexplored": "Niezbadana",
  "castles.zone.battle": "Walka",
  "castles.zone.castle": "Zamek",
  "castles.zone.site": "Budowa",
  "castles.zone.open": "Wolny teren",
  "castles.zone.stale": "stan z ostatniej wizyty",
  "castles.puff.castle": "Zamek!",
  "castles.puff.truce": "Rozejm",
  "castles.puff.won": "Zwycięstwo",
  "castles.truce": "Rozejm {time}",
  "castles.time-left": "Pozostały czas",

  "castles.here": "Tutaj",
  "castles.train": "Szkol",
  "castles.send": "Wyślij",
  "castles.stores": "Zasoby",
  "castles.deposits": "Złoża",
  "castles.carry": "Weź",
  "castles.people.of": "{label} do wysłania",
  "castles.carry.of": "{label} do zabrania",
  "castles.all": "Maks.",
  "castles.most": "maks.",
  "castles.train.worker": "Szkol robotników: {count}",
  "castles.train.attacker": "Szkol atakujących: {count}",
  "castles.train.defender": "Szkol broniących: {count}",
  "castles.price": "Koszt",
  "castles.price.commoner": "1 na rekruta",
  "castles.presets": "Kto idzie",
  "castles.preset.one": "Jeden",
  "castles.preset.one.hint": "Wyślij zwiadowcę",
  "castles.preset.half": "Połowa",
  "castles.preset.half.hint": "Wyślij połowę każdego rodzaju",
  "castles.preset.army": "Wojsko",
  "castles.preset.army.hint": "Wyślij atakujących i broniących",
  "castles.preset.settlers": "Osadnicy",
  "castles.preset.settlers.hint": "Wyślij połowę robotników i zwykłych ludzi, z budulcem na zamek",
  "castles.preset.all": "Wszyscy",
  "castles.preset.all.hint": "Wyślij wszystkich, ze wszystkimi zasobami",
  "castles.send.north": "Wyślij na północ (W)",
  "castles.send.west": "Wyślij na zachód (A)",
  "castles.send.south": "Wyślij na południe (S)",
  "castles.send.east": "Wyślij na wschód (D)",
  "castles.aim": "Do {zone}: {people}.",
  "castles.aim.carrying": "Do {zone}: {people}; ładunek: {goods}.",
  "castles.nobody": "Nikt tutaj nie pasuje do tego wyboru.",
  "castles.forecast.win": "Według ostatniego zwiadu wygrasz i zostanie ci {count}.",
  "castles.forecast.loss": "Według ostatniego zwiadu przegrasz, a im zostanie {count}.",
  "castles.work.building": "Budowa",
  "castles.work.mining": "Wydobycie",
  "castles.work.births": "Urodzenia",
  "castles.per-minute": "{count} na minutę",
  "castles.halted": "przerwa",
  "castles.note.unexplored": "Strefę widzi tylko ten, kto ma w niej ludzi.",
  "castles.note.stale": "Stan sprzed {time}. Wyślij kogoś, by sprawdził ponownie.",
  "castles.note.loose": "Leży tu bez właściciela: {goods}.",
  "castles.note.open": "Robotnik mający po {cost} j. każdego zasobu zacznie tu budowę zamku.",
  "castles.note.halted": "Do dalszej budowy potrzeba robotnika i reszty budulca.",
  "castles.note.crowded": "Przy {crowd} osobach nikt się nie rodzi. Wyślij część ludzi dalej.",
  "castles.spectating": "Widzowie widzą tylko, kto jest jeszcze w grze. Powtórka rozwieje mgłę.",
  "castles.hindsight": "Mgła opadła: oto wszystko, co się wydarzyło.",
  "castles.out": "Odpadasz z gry. Po partii powtórka rozwieje mgłę.",

  "castles.how": "Wybierz, kto idzie, i przeciągnij ze swojej strefy na inną.",
  "castles.hint.build": "Twój robotnik buduje zamek. Zostaw go na miejscu, razem z zasobami.",
  "castles.hint.move": "Wyślij zwiadowcę: przeciągnij ze swojej strefy, naciśnij strzałkę obok lub użyj W, A, S i D.",
  "castles.hint.fog":
    "Widzisz tylko tam, gdzie masz ludzi. Jeden, Połowa, Wojsko i Wszyscy (1–5) wybierają, kto idzie.",
  "castles.hint.truce": "Im więcej ludzi w zamku, tym szybciej ich przybywa: ściągnij swoich na koniec budowy.",
  "castles.hint.halted": "Nic się nie buduje. Zamek wymaga robotnika i po {cost} j. każdego zasobu w jednej strefie.",
  "castles.hint.train": "Twój zamek stoi! Szkol nowych ludzi: najpierw robotników do wydobycia, potem wojsko.",
  "castles.hint.settle": "Osadnicy założą kolejny zamek. Przed atakiem zrób zwiad i zabierz broniących.",

  "castles.feed": "Wieści",
  "castles.feed.born": "Urodzenia: {count}.",
  "castles.feed.mined": "Wydobyto {goods}.",
  "castles.feed.trained": "Wyszkoleni ({name}): {people}.",
  "castles.feed.dead": "Straty ({name}): {people}.",
  "castles.event.began": "Partia się zaczyna.",
  "castles.event.truce-over": "Koniec rozejmu",
  "castles.event.building-started": "W strefie {zone} rusza budowa.",
  "castles.event.building-halted": "W strefie {zone} przerwano budowę.",
  "castles.event.castle-built": "W strefie {zone} stanął zamek.",
  "castles.event.found": "{name} znajduje {goods} w strefie {zone}.",
  "castles.event.looted": "{name} zabiera poległym {goods} w strefie {zone}.",
  "castles.event.exhausted.wood": "W strefie {zone} nie ma już drewna.",
  "castles.event.exhausted.gold": "W strefie {zone} nie ma już złota.",
  "castles.event.exhausted.iron": "W strefie {zone} nie ma już żelaza.",
  "castles.event.turned-back": "Rozejm zawraca ludzi gracza {name} spod strefy {zone}: zajmuje ją ktoś inny.",
  "castles.event.battle-started": "Walka w strefie {zone}: {names}.",
  "castles.event.battle-won": "{name} wygrywa w strefie {zone}.",
  "castles.event.battle-won.goods": "{name} wygrywa w strefie {zone} i przejmuje {goods}.",
  "castles.event.battle-lost": "{name} przegrywa w strefie {zone}.",
  "castles.event.battle-lost.goods": "{name} przegrywa w strefie {zone} i traci {goods}.",
  "castles.event.fell": {
    one: "{names} odpada.",
    few: "{names} odpadają jednocześnie.",
    many: "{names} odpadają jednocześnie.",
  },
  "castles.event.left": "{names} opuszcza grę wraz ze wszystkimi ludźmi.",

  "castles.column.person": "Ludzie",
  "castles.column.cost": "Koszt",
  "castles.column.attack": "Atak",
  "castles.column.defence": "Obrona",
  "castles.born": "rodzą się",
  "castles.rules": `
Zostań **ostatnim graczem, który ma ludzi**. Nikt nie czeka na swoją kolej: tury mijają same, w zwykłym tempie co pół
sekundy. Widzisz tylko te strefy, w których kogoś masz. Poniższe liczby są standardowe, a stół może je zmienić.

# Co dzieje się samo
- Robotnik mający po {castle_cost} j. drewna, złota i żelaza **buduje zamek**, co zajmuje {castle_work} robotniko-tur.
  Porzuconą budowę może dokończyć każdy, i każdy może zająć pusty zamek.
- W zamku robotnicy **wydobywają** po jednostce każdego zasobu co {mining_work} robotniko-tur, póki starcza złóż.
- W zamku co {birth_work} turo-ludzi **rodzi się** zwykły człowiek, aż strefa osiągnie {crowd} osób.
- Gdzie spotka się dwóch graczy, tam trwa **walka** i nic poza nią.

# Co rozkazujesz ty
**Szkol** zwykłych ludzi w zamku, płacąc zasobami z tej strefy.`,
  "castles.rules.more": `
**Przesuwaj** ludzi do sąsiedniej strefy. Niosą to, co wybierzesz, a ostatni wychodzący zabiera wszystko. Ruszają pod
koniec tury, po walkach, a potem odpoczywają (liczba tur: {rest_ticks}). Do tury {truce_ticks} trwa rozejm, który
zawraca każdego, kto idzie do strefy innego gracza.

# Walki
W każdej turze każda strona zadaje tyle ran, ile wynosi jej łączny atak, dzieląc je między przeciwników. Człowiek
ginie po {toughness} ranach na każdy punkt obrony: najpierw broniący, potem atakujący, zwykli ludzie i robotnicy.
Ocalali biorą zasoby pokonanego.

# Koniec
Po {tick_limit} turach o kolejności pozostałych decydują zamki, a potem ludzie. Gracz nieobecny przez minutę odpada,
chyba że przy tym stole zastępuje go bot.

# Sterowanie
Przeciągnij ze swojej strefy na dowolną inną albo naciśnij strzałkę obok niej. W dłuższej podróży ludzie ruszają dalej
po każdym odpoczynku, dopóki ta strona jest otwarta.

| Klawisz | Działanie |
|---|---|
| Strzałki, **N** | wybór strefy albo następnej z twoich |
| Od **1** do **5** | kto idzie: jeden, połowa, wojsko, osadnicy, wszyscy |
| **W A S D** lub Shift ze strzałką | wysłanie ich |
| **Z**, **X**, **C** | szkolenie robotnika, atakującego lub broniącego; z Shiftem wszystkich |
| Esc | odwołanie podróży |`,

  "castles.refusal.already-out": "Ten gracz już odpadł.",
  "castles.refusal.bad-board": "Plansza wymaga złóż dla każdej strefy i osobnej strefy dla każdego gracza.",
  "castles.refusal.board-too-small": "Za mało stref ({zones}) dla {players} graczy.",
  "castles.refusal.no-castle": "Ludzi szkoli się tylko w strefie z zamkiem.",
  "castles.refusal.nobody-chosen": "Wybierz co najmniej jedną osobę.",
  "castles.refusal.nobody-there": "Nie masz nikogo w tej strefie.",
  "castles.refusal.not-a-trade": "Zwykli ludzie się rodzą. Szkolić można robotników, atakujących i broniących.",
  "castles.refusal.not-neighbours": "Ludzie przechodzą o jedną strefę: na północ, południe, wschód lub zachód.",
  "castles.refusal.number-range": "Wartość {name} musi wynosić od {min} do {max}.",
  "castles.refusal.still-resting": "Część z nich dopiero przybyła i jeszcze odpoczywa.",
  "castles.refusal.too-few-commoners": "Szkolić można tylko zwykłych ludzi, a masz ich tam za mało.",
  "castles.refusal.too-few-goods": "W tej strefie brakuje ci zasobu: {resource}.",
  "castles.refusal.too-few-people": "Nie masz tam tylu ludzi bez rozkazów.",
};
