export default {
  "dice421.tagline": "Tres dados, 21 fichas y la suerte de un café francés.",
  "dice421.report.tokens": "El flujo de fichas",
  "dice421.page.rolls": "Todas las tiradas",
  "dice421.stat.games": "Juegos",
  "dice421.stat.charge-rounds": "Rondas de carga",
  "dice421.stat.discharge-rounds": "Rondas de descarga",
  "dice421.stat.tokens-after-charge": "Fichas tras la carga",
  "dice421.stat.tokens-after-discharge": "Fichas tras la descarga",
  "dice421.stat.rounds-won": "Rondas de descarga ganadas",
  "dice421.stat.four-two-ones": "Veces 421",
  "dice421.stat.nenettes": "Nénettes",

  "dice421.option.wins": "Duración",
  "dice421.option.wins.value": { one: "Un juego", other: "A {count} juegos" },
  "dice421.option.wins.hint": "Con tres o cuatro los juegos son cortos, así que se puede jugar una serie.",
  "dice421.option.clocks": "A los 30 segundos, el turno se termina por ti.",
  "dice421.option.stand": "Los demás pueden plantarse",
  "dice421.option.stand.hint": "Si no, todos tiran tantas veces como quien abre, aunque tengan un 421.",

  "dice421.kind.four-two-one": "¡421!",
  "dice421.kind.three-aces": "{digits}, tres ases",
  "dice421.kind.two-aces": "{digits}, dos ases",
  "dice421.kind.triple": "{digits}, trío",
  "dice421.kind.run": "{digits}, escalera",
  "dice421.kind.plain": "{digits}",
  "dice421.kind.nenette": "{digits}, la nénette",
  "dice421.ladder": "De mejor a peor",
  "dice421.others": "Otras",
  "dice421.tokens": { one: "{count} ficha", other: "{count} fichas" },
  "dice421.wins": { one: "{count} juego ganado", other: "{count} juegos ganados" },
  "dice421.pot": "Bote",
  "dice421.player": "Jugador",
  "dice421.game": "Juego {game}",
  "dice421.round.charge": "Carga, ronda {round}",
  "dice421.round.discharge": "Descarga, ronda {round}",
  "dice421.aim.charge": "La peor tirada toma fichas del bote.",
  "dice421.aim.discharge": "La mejor tirada da fichas a la peor.",
  "dice421.goal": "Gana quien se quede sin fichas.",
  "dice421.hint.charge":
    "Las fichas son malas. Primero se reparte el bote: todos tiran una vez, y la peor tirada toma fichas.",
  "dice421.hint.worth": "La mejor tirada fija cuántas fichas se toman. El 4-2-1 gana a todo, y le siguen los ases.",
  "dice421.hint.discharge": "El bote está vacío. Ahora, si sacas la mejor tirada de la ronda, das fichas.",
  "dice421.hint.keep-or-stand":
    "Pulsa los dados que quieras guardar y tira el resto, o plántate. Conviene guardar los ases.",
  "dice421.hint.keep": "Debes tirar tantas veces como quien empezó. Antes, pulsa los dados que quieras guardar.",
  "dice421.mark.best": "Mejor",
  "dice421.mark.worst": "Peor",
  "dice421.mark.winner": "Gana",
  "dice421.mark.left": "Se fue",
  "dice421.last": "Ronda anterior",
  "dice421.after.charge": { one: "Fichas tras {count} ronda de carga", other: "Fichas tras {count} rondas de carga" },
  "dice421.after.discharge": {
    one: "Fichas tras {count} ronda de descarga",
    other: "Fichas tras {count} rondas de descarga",
  },
  "dice421.history.hint":
    "Cada turno se lee de izquierda a derecha. Los dados subrayados se guardaron de la tirada anterior.",

  "dice421.turn": "{name} tiene los dados",
  "dice421.turn.yours": "Te toca",
  "dice421.left.free": { one: "queda {count} tirada", other: "quedan hasta {count} tiradas" },
  "dice421.left.exact": { one: "{count} tirada", other: "{count} tiradas, como quien abrió" },
  "dice421.left.more": { one: "queda {count} tirada", other: "quedan {count} tiradas" },
  "dice421.roll": "Tirar",
  "dice421.reroll": { one: "Tirar {count} dado", other: "Tirar {count} dados" },
  "dice421.stand": "Plantarse",
  "dice421.kept": "Guardado",
  "dice421.auto": "Hacer mi primera tirada por mí",
  "dice421.daily": "Por días, la primera tirada de cada jugador es automática.",
  "dice421.all-kept": "Para guardar los tres, plántate.",
  "dice421.must-throw": "Debes tirar tantas veces como quien abrió: suelta al menos un dado.",
  "dice421.odds.better": "Mejorar",
  "dice421.odds.lead": "Ir primero",
  "dice421.odds.top": "421",
  "dice421.percent": "{value} %",

  "dice421.rolled": "{name} saca {roll}",
  "dice421.rolled.again": "{name} vuelve a tirar los tres: {roll}",
  "dice421.rolled.for": "Tirada automática de {name}: {roll}",
  "dice421.rolled.keeping": "{name} guarda {kept} y saca {roll}",
  "dice421.choice.stand": "Plantarse con {roll}.",
  "dice421.choice.keep": "Guardar {kept} y tirar el resto.",
  "dice421.choice.reroll": "Volver a tirar los tres dados.",
  "dice421.stood": "{name} se planta.",
  "dice421.timed-out": "{name} agota su tiempo, y el turno se juega solo.",
  "dice421.left": "{name} deja la mesa.",
  "dice421.tie.start": "Empieza el dado más alto",
  "dice421.tie.best": "Empate entre los mejores; gana el dado más alto",
  "dice421.tie.worst": "Empate entre los peores; pierde el dado más bajo",
  "dice421.toss": "{name} saca {die}",
  "dice421.judged": "La mejor tirada es de {best}, con {roll}, y la peor de {worst}.",
  "dice421.took": { one: "{name} toma {count} ficha del bote.", other: "{name} toma {count} fichas del bote." },
  "dice421.took.nenette": {
    one: "{name} toma {count} ficha por la nénette.",
    other: "{name} toma {count} fichas por la nénette.",
  },
  "dice421.gave": { one: "{from} da {count} ficha a {to}.", other: "{from} da {count} fichas a {to}." },
  "dice421.won": "¡A {name} no le quedan fichas!",

  "dice421.rules": `
Sé el primero en quedarte **sin fichas**. Un juego tiene dos mitades: las 21 del bote se reparten, y luego van pasando
de mano.

# La carga
Todos tiran tres dados una vez. La peor tirada toma del bote tantas fichas como vale la mejor. Quien saca **221**, la
nénette, toma antes otras 2, pase lo que pase. Así hasta vaciar el bote.

# La descarga
Abre quien saque el dado más alto; después, quien perdió la última ronda. Quien abre tira, y puede volver a tirar los
dados que quiera hasta dos veces. Los demás deben tirar **exactamente las mismas veces**, al menos un dado cada vez.

La mejor tirada da a la peor tantas fichas como vale, o todas las que tenga su dueño. Gana quien acaba una ronda sin
fichas, y los demás se ordenan de menos a más fichas.

# Las tiradas y su valor`,
  "dice421.rules.daily":
    "# Por días\nCada turno dispone de los días de la mesa. Toda tirada sin nada que decidir se hace por ti: la carga entera y la primera tirada de cada turno. Solo se te pregunta qué guardas o si te plantas.",
  "dice421.rules.more": `
Las 39 tiradas corrientes se comparan desde el dado más alto, así que 632 gana a 541 y a 631. Los empates se resuelven
con un dado cada uno.

# Cómo jugar
- Haz clic en un dado, o pulsa **1**, **2** o **3**, para guardarlo.
- **R** o la barra espaciadora tira, y **S** se planta.
- Un turno dura 30 segundos, y después se termina solo.`,

  "dice421.refusal.already-left": "Ese jugador ya se ha ido.",
  "dice421.refusal.already-rolled": "Ya has tirado. Elige qué dados guardas y vuelve a tirar los demás.",
  "dice421.refusal.must-reroll": "Quien abrió tiró {throws} veces, así que tú también.",
  "dice421.refusal.nothing-thrown": "Hay que volver a tirar al menos un dado.",
  "dice421.refusal.roll-first": "Tira primero los tres dados.",
  "dice421.refusal.wins-range": "Una partida se juega a entre 1 y {max} victorias.",
};
