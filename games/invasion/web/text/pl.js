export default {
  "invasion.tagline": "Czerwone kości, niebieskie kości i 42 terytoria do zdobycia.",
  "invasion.seats-hint": "Kolejność gry jest losowana na początku partii.",
  "invasion.report.board": "Plansza",
  "invasion.stat.rounds": "Rundy",
  "invasion.stat.territories": "Terytoria",
  "invasion.stat.conquests": "Podboje",
  "invasion.stat.eliminations": "Pokonani rywale",
  "invasion.stat.rolls": "Rzuty",
  "invasion.stat.armies-destroyed": "Zniszczone armie",
  "invasion.stat.armies-lost": "Stracone armie",

  "invasion.board": "Plansza",
  "invasion.board.halcyra": "Sześć lądów wokół morza",
  "invasion.board.ombrava": "Długie fronty wzdłuż rzeki",
  "invasion.board.kesmere": "Mała, na krótką partię",
  "invasion.board.no-upload": "Brak",
  "invasion.board.hint": "Dowolny plik .map z Domination lub Conquest, do 1000 terytoriów.",
  "invasion.board.size": {
    one: "{name}: {count} region, terytoriów: {territories}",
    few: "{name}: {count} regiony, terytoriów: {territories}",
    many: "{name}: {count} regionów, terytoriów: {territories}",
  },
  "invasion.gallery": "Plansze",
  "invasion.gallery.make": "Wczytaj planszę",
  "invasion.gallery.size": "Terytoria: {territories} · Regiony: {regions}",
  "invasion.board.small": "Ta plansza ma mniej terytoriów, niż jest graczy przy stole.",
  "invasion.board.own": "Własna plansza",
  "invasion.option.rounds": "Limit rund",
  "invasion.option.minutes": "Limit minut",
  "invasion.option.clocks": "30 sekund na posiłki i na każdy atak.",
  "invasion.option.none": "0 oznacza brak limitu.",
  "invasion.limit.rounds": { one: "1 runda", few: "Do {count} rund", many: "Do {count} rund" },
  "invasion.limit.minutes": { one: "1 minuta", few: "Do {count} minut", many: "Do {count} minut" },

  "invasion.colour.red": "Czerwony",
  "invasion.colour.blue": "Niebieski",
  "invasion.colour.green": "Zielony",
  "invasion.colour.yellow": "Żółty",
  "invasion.colour.purple": "Fioletowy",
  "invasion.colour.orange": "Pomarańcz",
  "invasion.percent": "{value}%",
  "invasion.percent.above": ">{value}%",
  "invasion.percent.below": "<{value}%",

  "invasion.map": "Mapa {name}. Strzałki przechodzą między terytoriami, a Enter wybiera jedno z nich.",
  "invasion.territory": "{name}, region {region}",
  "invasion.territory.held": {
    one: "{owner}, {count} armia",
    few: "{owner}, {count} armie",
    many: "{owner}, {count} armii",
  },
  "invasion.territory.chance": "{chance} szans na podbój",
  "invasion.region": "{name} +{bonus}",
  "invasion.region.held": "w rękach gracza {name}",
  "invasion.dice": "Ostatni rzut",
  "invasion.dice.idle": "Czerwone: atak, niebieskie: obrona",

  "invasion.caption": { one: "{count} terytorium", few: "{count} terytoria", many: "{count} terytoriów" },
  "invasion.round": "Runda {round}",
  "invasion.round.of": "Runda {round}/{limit}",
  "invasion.ledger": "Stan posiadania",
  "invasion.ledger.player": "Gracz",
  "invasion.ledger.player.long": "Gracze, w kolejności gry",
  "invasion.ledger.territories": "Ter.",
  "invasion.ledger.territories.long": "Posiadane terytoria",
  "invasion.ledger.armies": "Arm.",
  "invasion.ledger.armies.long": "Armie na planszy",
  "invasion.ledger.income": "Pos.",
  "invasion.ledger.income.long": "Posiłki w następnej turze",
  "invasion.ledger.reserve": "+{count}",
  "invasion.out.eliminated": "Poza grą",
  "invasion.out.resigned": "Poza grą",
  "invasion.defence": "Kości do obrony",
  "invasion.defence.daily": "Ten rozkaz broni za ciebie. Zmienisz go w każdej chwili.",
  "invasion.defence.most": "Wszystkie",
  "invasion.defence.one": "Jedna",
  "invasion.defence.ask": "Pytaj",
  "invasion.defence.one.note": "jedna kość",
  "invasion.defence.ask.note": "wybiera",

  "invasion.waiting.colours": "{name} wybiera kolor",
  "invasion.waiting.placement": "Trwa rozstawianie armii",
  "invasion.waiting.reinforce": "{name} rozstawia posiłki",
  "invasion.waiting.attack": "{name} wykonuje ruch",
  "invasion.waiting.defend": "{name} wybiera obronę terytorium {to}",
  "invasion.waiting.over": "Wojna skończona",
  "invasion.waiting.hint": "Zacznij turę z całym regionem, aby dostać jego premię.",
  "invasion.colours.title": "Wybierz kolor",
  "invasion.place.title": { one: "Rozstaw {count} armię", few: "Rozstaw {count} armie", many: "Rozstaw {count} armii" },
  "invasion.place.opening": "Wskaż swoje terytoria. Wszyscy rozstawiają naraz, a reszta rozstawi się sama.",
  "invasion.place.hint": "Wskaż swoje terytoria. Armie nierozstawione na czas przepadają.",
  "invasion.place.untimed": "Wskaż swoje terytoria albo rozstaw resztę wzdłuż frontu.",
  "invasion.place.handful": "Armie na kliknięcie",
  "invasion.place.all": "Całość",
  "invasion.place.spread": "Rozdziel resztę",
  "invasion.attack": "Atakuj",
  "invasion.attack.from": "Skąd atakujesz?",
  "invasion.attack.to": "{from}: co atakujesz?",
  "invasion.attack.nowhere": "{from} nie graniczy z wrogiem",
  "invasion.attack.hint": "Wskaż terytorium z wolnymi armiami. Na sąsiednich zobaczysz szansę ich zdobycia.",
  "invasion.attack.title": "{from} → {to}",
  "invasion.force": "{name} ({count})",
  "invasion.assault": "Szturm {chance}",
  "invasion.odds": {
    one: "Szturm trwa do zwycięstwa lub wyczerpania sił. Obrona ma 1 kość.",
    few: "Szturm trwa do zwycięstwa lub wyczerpania sił. Obrona ma {count} kości.",
    many: "Szturm trwa do zwycięstwa lub wyczerpania sił. Obrona ma {count} kości.",
  },
  "invasion.odds.about": "Przy tak wielu armiach {chance} to bliskie oszacowanie.",
  "invasion.keep": "W odwodzie: {count}",
  "invasion.roll": "Rzuć {count}",
  "invasion.outcome.win": "{chance} traci tylko obrońca",
  "invasion.outcome.split": "{chance} każdy traci po jednej",
  "invasion.outcome.lose": "{chance} tracisz tylko ty",
  "invasion.outcome.short.win": "▲{chance}",
  "invasion.outcome.short.split": "={chance}",
  "invasion.outcome.short.lose": "▼{chance}",
  "invasion.fortify": "Przegrupuj",
  "invasion.fortify.from": "Które armie przesuwasz?",
  "invasion.fortify.to": "{from}: dokąd mają iść?",
  "invasion.fortify.nowhere": "{from} nie łączy się z resztą twoich terytoriów",
  "invasion.fortify.hint": "Jeden ruch przez własne terytoria. Kończy turę.",
  "invasion.fortify.title": "Przegrupowanie: {from} → {to}",
  "invasion.fortify.go": "Przesuń i zakończ",
  "invasion.move": { one: "Przesuń {count} armię", few: "Przesuń {count} armie", many: "Przesuń {count} armii" },
  "invasion.end-turn": "Koniec tury",
  "invasion.back": "Wstecz",
  "invasion.defend.attack": "{name} atakuje terytorium {to}",
  "invasion.defend.assault": "{name} szturmuje terytorium {to}",
  "invasion.defend.hint":
    "Armie: {from} ma {theirs}, ty masz {yours}. Dwie kości częściej wygrywają, ale narażają dwie armie.",
  "invasion.defend.dice": { one: "Broń się 1 kością", few: "Broń się {count} kośćmi", many: "Broń się {count} kośćmi" },

  "invasion.log.order": "Kolejność gry: {names}.",
  "invasion.log.colour": "{name} wybiera kolor: {colour}.",
  "invasion.log.dealt": {
    one: "Terytoria rozdane. Każdy gracz ma {count} armię.",
    few: "Terytoria rozdane. Każdy gracz ma {count} armie.",
    many: "Terytoria rozdane. Każdy gracz ma {count} armii.",
  },
  "invasion.log.placed": {
    one: "{name} stawia {count} armię na terytorium {to}.",
    few: "{name} stawia {count} armie na terytorium {to}.",
    many: "{name} stawia {count} armii na terytorium {to}.",
  },
  "invasion.log.spread": {
    one: "{name} rozstawia {count} armię wzdłuż frontu.",
    few: "{name} rozstawia {count} armie wzdłuż frontu.",
    many: "{name} rozstawia {count} armii wzdłuż frontu.",
  },
  "invasion.log.turn": {
    one: "Runda {round}: {name} dostaje {count} armię",
    few: "Runda {round}: {name} dostaje {count} armie",
    many: "Runda {round}: {name} dostaje {count} armii",
  },
  "invasion.log.forfeited": {
    one: "{name} przekracza czas i traci {count} armię.",
    few: "{name} przekracza czas i traci {count} armie.",
    many: "{name} przekracza czas i traci {count} armii.",
  },
  "invasion.log.challenged": "{name} ma wybrać obronę terytorium {to}.",
  "invasion.log.hit": "{from} wyrzuca {red} przeciw {blue}: {to} traci {destroyed}.",
  "invasion.log.split": "{from} wyrzuca {red} przeciw {blue}: traci 1, podobnie jak {to}.",
  "invasion.log.repelled": "{from} wyrzuca {red} przeciw {blue} ({to}) i traci {lost}.",
  "invasion.log.conquered": {
    one: "{name} odbiera graczowi {loser} terytorium {to} i wprowadza {count} armię.",
    few: "{name} odbiera graczowi {loser} terytorium {to} i wprowadza {count} armie.",
    many: "{name} odbiera graczowi {loser} terytorium {to} i wprowadza {count} armii.",
  },
  "invasion.log.eliminated": "{name} eliminuje gracza {loser}.",
  "invasion.log.fortified": {
    one: "{name} przesuwa {count} armię: {from} → {to}.",
    few: "{name} przesuwa {count} armie: {from} → {to}.",
    many: "{name} przesuwa {count} armii: {from} → {to}.",
  },
  "invasion.log.passed": "{name} kończy turę.",
  "invasion.log.timed-out": "{name} przekracza czas i tura przechodzi dalej.",
  "invasion.log.defence.most": "{name} broni się odtąd wszystkimi kośćmi.",
  "invasion.log.defence.one": "{name} broni się odtąd jedną kością.",
  "invasion.log.defence.ask": "{name} wybiera odtąd każdą obronę.",
  "invasion.log.resigned": "{name} poddaje się. Armie zostają i nadal się bronią.",
  "invasion.log.limit": "Osiągnięto limit. Decydują terytoria, a potem armie.",

  "invasion.rules.daily":
    "# Na dni\nDni ustalone przy stole obejmują całą twoją turę i zastępują powyższe zegary. Kolory są przydzielane, a broni za ciebie stały rozkaz: nikt nie jest pytany.",
  "invasion.rules.goal":
    "Zostań ostatnim graczem na planszy. Terytoria graniczą ze sobą, jeśli się stykają lub łączy je kropkowany szlak. Region daje premię temu, kto ma go w całości.",
  "invasion.rules": `
# Przygotowanie
Kolejność gry jest losowana i w tej kolejności gracze wybierają kolory, mając po 10 sekund. Terytoria rozdaje się po
równo. Potem wszyscy naraz mają 60 sekund na rozstawienie reszty armii.

| Gracze | 3 | 4 | 5 | 6 |
|---|---|---|---|---|
| Armie na gracza, przy 42 terytoriach | 40 | 35 | 30 | 25 |
| Punkty dla zwycięzcy | 16 | 24 | 32 | 40 |
| Punkty za drugie miejsce | 4 | 6 | 8 | 10 |

# Twoja tura
- **Dostajesz posiłki**: jedną trzecią liczby swoich terytoriów, zaokrągloną w górę, i premie za regiony. Czego nie
  rozstawisz w 30 sekund, to przepada.
- **Atakujesz** przez granicę dowolnie wiele razy, siłą od 1 do 3 armii. Jedna armia zawsze zostaje na miejscu.
- **Przegrupowujesz się** raz, przez własne terytoria. To kończy turę, tak samo jak 30 sekund bez ataku i ruchu.

# Kości
Atakujący rzuca czerwoną kością za każdą armię, a obrońca 1 lub 2 niebieskimi. Porównuje się najwyższe wyniki, potem
drugie z kolei. Niższy traci armię, a **remis wygrywa obrońca**. Gdy padnie ostatni obrońca, wkraczają tylko armie z
tego rzutu.

**Szturm** to rzut za rzutem, aż zwyciężysz albo zostaną ci tylko armie w odwodzie. Twój **stały rozkaz** określa
obronę: wszystkimi kośćmi, jedną albo z pytaniem, na które masz 10 sekund.

# Koniec
Wygrywa ostatni gracz na planszy, a ostatni wyeliminowany jest drugi. Jeśli się poddasz, twoje armie zostają i się
bronią. Przy limicie rund lub minut decydują terytoria, a potem armie.

# Klawisze
Przejdź do mapy klawiszem Tab, poruszaj się strzałkami i wybieraj Enterem. Każdy przycisk pokazuje swój klawisz, a Esc
cofa wybór.`,

  "invasion.refusal.already-out": "Nie bierzesz już udziału w tej partii.",
  "invasion.refusal.attack-count": "{territory} może atakować liczbą armii od 1 do {max}.",
  "invasion.refusal.attack-or-move": "Teraz możesz atakować, przegrupować się albo zakończyć turę.",
  "invasion.refusal.board-too-small": "Plansza ma za mało terytoriów ({territories}) dla {players} graczy.",
  "invasion.refusal.choose-colour": "Najpierw wybierz kolor.",
  "invasion.refusal.colour-taken": "Ten kolor ma już inny gracz.",
  "invasion.refusal.defend-count": "Możesz się bronić 1 lub 2 kośćmi.",
  "invasion.refusal.defend-first": "Wybierz, iloma kośćmi się bronisz.",
  "invasion.refusal.keep-count": "Szturm z terytorium {territory} może zostawić w odwodzie od 1 do {max} armii.",
  "invasion.refusal.last-army": "Ostatnia armia na terytorium {territory} musi tam zostać.",
  "invasion.refusal.move-count": "Z terytorium {territory} możesz wyprowadzić od 1 do {max} armii.",
  "invasion.refusal.no-border": "Nie ma granicy na trasie {from} → {to}.",
  "invasion.refusal.no-asking": "W grze na dni obrońca nie jest pytany. Broń się wszystkimi kośćmi albo jedną.",
  "invasion.refusal.no-path": "Przez twoje terytoria nie prowadzi żadna droga {from} → {to}.",
  "invasion.refusal.no-such-territory": "Na planszy nie ma terytorium numer {territory}.",
  "invasion.refusal.not-your-territory": "{territory} nie należy do ciebie.",
  "invasion.refusal.option-out-of-range": "Opcja {option} może wynosić najwyżej {max}.",
  "invasion.refusal.own-territory": "{territory} już należy do ciebie.",
  "invasion.refusal.place-count": "Możesz rozstawić od 1 do {max} armii.",
  "invasion.refusal.place-first": "Najpierw rozstaw wszystkie armie.",
  "invasion.refusal.unfit-board": "Na tej planszy nie da się grać: {cause}.",
};
