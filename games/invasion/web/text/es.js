export default {
  "invasion.tagline": "Dados rojos, dados azules y 42 territorios por conquistar.",
  "invasion.seats-hint": "El orden de juego se sortea al empezar la partida.",
  "invasion.report.board": "El tablero",
  "invasion.stat.rounds": "Rondas",
  "invasion.stat.territories": "Territorios",
  "invasion.stat.conquests": "Conquistas",
  "invasion.stat.eliminations": "Rivales vencidos",
  "invasion.stat.rolls": "Tiradas",
  "invasion.stat.armies-destroyed": "Ejércitos destruidos",
  "invasion.stat.armies-lost": "Ejércitos perdidos",

  "invasion.board": "Tablero",
  "invasion.board.halcyra": "Seis tierras en torno a un mar",
  "invasion.board.ombrava": "Frentes largos junto a un río",
  "invasion.board.kesmere": "Pequeño, para una partida corta",
  "invasion.board.no-upload": "Ninguno",
  "invasion.board.hint": "Cualquier archivo .map de Domination o Conquest, con hasta 1000 territorios.",
  "invasion.board.size": {
    one: "{name}: {territories} territorios en una región",
    other: "{name}: {territories} territorios en {count} regiones",
  },
  "invasion.gallery": "Tableros",
  "invasion.gallery.make": "Carga un tablero",
  "invasion.gallery.size": "Territorios: {territories} · Regiones: {regions}",
  "invasion.board.small": "Este tablero tiene menos territorios que jugadores hay en la mesa.",
  "invasion.board.own": "Tablero propio",
  "invasion.preset": "Reglas",
  "invasion.preset.standard": "Estándar",
  "invasion.preset.classic": "Clásicas",
  "invasion.option.move_in": "Avance libre",
  "invasion.option.move_in.hint": "Tras una conquista, avanza con los ejércitos que quieras.",
  "invasion.option.cards": "Cartas",
  "invasion.option.cards.hint": "Las conquistas dan cartas secretas. Cada trío vale más ejércitos que el anterior.",
  "invasion.option.rounds": "Límite de rondas",
  "invasion.option.minutes": "Límite de minutos",
  "invasion.option.clocks": "30 segundos para reforzar y para cada ataque.",
  "invasion.option.none": "0 es sin límite.",
  "invasion.limit.rounds": { one: "1 ronda", other: "Hasta {count} rondas" },
  "invasion.limit.minutes": { one: "1 minuto", other: "Hasta {count} minutos" },

  "invasion.colour.red": "Rojo",
  "invasion.colour.blue": "Azul",
  "invasion.colour.green": "Verde",
  "invasion.colour.yellow": "Amarillo",
  "invasion.colour.purple": "Morado",
  "invasion.colour.orange": "Naranja",
  "invasion.percent": "{value}%",
  "invasion.percent.above": ">{value}%",
  "invasion.percent.below": "<{value}%",

  "invasion.map": "Mapa de {name}. Las flechas pasan de un territorio a otro, e Intro elige uno.",
  "invasion.territory": "{name}, en {region}",
  "invasion.territory.held": { one: "{owner}, {count} ejército", other: "{owner}, {count} ejércitos" },
  "invasion.territory.chance": "{chance} de conquistarlo",
  "invasion.region": "{name} +{bonus}",
  "invasion.region.held": "en manos de {name}",
  "invasion.dice": "La última tirada",
  "invasion.dice.idle": "Rojo ataca, azul defiende",

  "invasion.caption": { one: "{count} territorio", other: "{count} territorios" },
  "invasion.round": "Ronda {round}",
  "invasion.round.of": "Ronda {round}/{limit}",
  "invasion.ledger": "Dominios",
  "invasion.ledger.player": "Jugador",
  "invasion.ledger.player.long": "Jugadores, en orden de juego",
  "invasion.ledger.territories": "Terr.",
  "invasion.ledger.territories.long": "Territorios que posee",
  "invasion.ledger.armies": "Ejér.",
  "invasion.ledger.armies.long": "Ejércitos en el tablero",
  "invasion.ledger.income": "Ref.",
  "invasion.ledger.income.long": "Refuerzos del próximo turno",
  "invasion.ledger.reserve": "+{count}",
  "invasion.out.eliminated": "Fuera de juego",
  "invasion.out.resigned": "Se ha ido",
  "invasion.defence": "Si me atacan, defender con",
  "invasion.defence.daily": "Esta orden defiende por ti. Cámbiala cuando quieras.",
  "invasion.defence.most": "Máximo",
  "invasion.defence.one": "Un dado",
  "invasion.defence.ask": "Preguntar",
  "invasion.defence.one.note": "un dado",
  "invasion.defence.ask.note": "elige",

  "invasion.waiting.colours": "{name} está eligiendo color",
  "invasion.waiting.placement": "Se están colocando los ejércitos",
  "invasion.waiting.reinforce": "{name} coloca sus refuerzos",
  "invasion.waiting.attack": "Le toca a {name}",
  "invasion.waiting.defend": "{name} elige cómo defender {to}",
  "invasion.waiting.move-in": "{name} avanza hacia {to}",
  "invasion.waiting.over": "La guerra ha terminado",
  "invasion.waiting.hint": "Empieza tu turno con una región entera para ganar su bonus.",
  "invasion.colours.title": "Elige tu color",
  "invasion.place.title": { one: "Coloca {count} ejército", other: "Coloca {count} ejércitos" },
  "invasion.place.opening": "Elige tus territorios. Todos colocan a la vez, y lo que sobre se coloca solo.",
  "invasion.place.hint": "Elige tus territorios. Los ejércitos que no coloques a tiempo se pierden.",
  "invasion.place.untimed": "Elige tus territorios, o reparte el resto por el frente.",
  "invasion.place.handful": "Cada toque coloca",
  "invasion.place.all": "Todo",
  "invasion.place.spread": "Repartir el resto",
  "invasion.attack": "Atacar",
  "invasion.attack.from": "¿Desde dónde atacas?",
  "invasion.attack.to": "¿Qué ataca {from}?",
  "invasion.attack.nowhere": "{from} no limita con ningún enemigo",
  "invasion.attack.hint":
    "Elige un territorio con ejércitos de sobra. Sus vecinos muestran tu probabilidad de tomarlos.",
  "invasion.attack.title": "{from} → {to}",
  "invasion.force": "{name} ({count})",
  "invasion.assault": "Asalto {chance}",
  "invasion.odds": {
    one: "Un asalto sigue tirando hasta ganar o agotarse. La defensa tiene 1 dado.",
    other: "Un asalto sigue tirando hasta ganar o agotarse. La defensa tiene {count} dados.",
  },
  "invasion.odds.about": "Con ejércitos tan grandes, {chance} es una buena estimación.",
  "invasion.keep": "Reservar {count}",
  "invasion.roll": "Tirar {count}",
  "invasion.outcome.win": "{chance} solo pierde el defensor",
  "invasion.outcome.split": "{chance} cada uno pierde uno",
  "invasion.outcome.lose": "{chance} solo pierdes tú",
  "invasion.outcome.short.win": "▲{chance}",
  "invasion.outcome.short.split": "={chance}",
  "invasion.outcome.short.lose": "▼{chance}",
  "invasion.fortify": "Reagrupar",
  "invasion.fortify.from": "¿Qué ejércitos mueves?",
  "invasion.fortify.to": "¿Adónde van desde {from}?",
  "invasion.fortify.nowhere": "{from} no conecta con tus otros territorios",
  "invasion.fortify.hint": "Un solo movimiento por tus territorios. Termina tu turno.",
  "invasion.fortify.title": "Reforzar {to} desde {from}",
  "invasion.fortify.go": "Mover y terminar",
  "invasion.move": { one: "Mover {count} ejército", other: "Mover {count} ejércitos" },
  "invasion.end-turn": "Fin de turno",
  "invasion.back": "Atrás",
  "invasion.defend.attack": "{name} ataca {to}",
  "invasion.defend.assault": "{name} asalta {to}",
  "invasion.defend.hint":
    "{from} tiene {theirs} ejércitos, y tú {yours}. Con dos dados se gana más, pero arriesgas dos ejércitos.",
  "invasion.defend.dice": { one: "Defender con 1 dado", other: "Defender con {count} dados" },

  "invasion.move-in.title": "Has tomado {to}. ¿Cuántos avanzan?",
  "invasion.move-in.hint": "Un ejército debe quedarse atrás.",
  "invasion.move-in": "Avanzar",
  "invasion.move-in.none": "Ninguno más",
  "invasion.card.infantry": "Infantería",
  "invasion.card.cavalry": "Caballería",
  "invasion.card.artillery": "Artillería",
  "invasion.card.wild": "Comodín",
  "invasion.cards": { one: "{count} carta", other: "{count} cartas" },
  "invasion.cards.none": "Conquista y gana una carta",
  "invasion.cards.due": "Una carta al final de este turno",
  "invasion.cards.next": "Próx. trío",
  "invasion.trade": "Canjear por +{armies}",
  "invasion.trade.another": "Otro trío",
  "invasion.trade.title": "Canjea un trío de cartas",
  "invasion.trade.full": "Con cinco cartas o más, debes canjear antes de seguir.",
  "invasion.trade.hint": "Tienes un trío. Canjéalo antes de colocar tu último ejército, o guárdalo.",

  "invasion.hint.goal": "Gana el último que quede. Elige tus territorios para poner ejércitos donde vayas a atacar.",
  "invasion.hint.region": "{name} da +{bonus} por turno, y tienes {held} de {size}. Coloca allí tus ejércitos.",
  "invasion.hint.attack": "Elige un territorio tuyo con 2 ejércitos o más. Ataca cuanto quieras y termina el turno.",
  "invasion.hint.target": "Cada enemigo vecino muestra tu probabilidad de tomarlo. Más del 70% es buena apuesta.",
  "invasion.hint.odds": "El asalto tira por ti hasta agotar un bando. El empate es del defensor.",
  "invasion.hint.move-in": "Lleva ejércitos para seguir atacando, pero deja guardia si queda un enemigo cerca.",
  "invasion.hint.card": "Toma un territorio en el turno y ganas una carta. Tres iguales, o una de cada, dan ejércitos.",
  "invasion.hint.fortify": "¿No atacas más? Reagrupar lleva ejércitos ociosos al frente y termina tu turno.",

  "invasion.choice.place": "Reforzar {list}.",
  "invasion.choice.spread": "Repartir los ejércitos por el frente.",
  "invasion.choice.attack": "Atacar {to} desde {from}, tirando {dice}.",
  "invasion.choice.assault": "Asaltar {to} desde {from}.",
  "invasion.choice.keep": "Reservar {keep}.",
  "invasion.choice.move-in": "Avanzar con {armies} más a {to}.",
  "invasion.choice.stay": "No avanzar con más a {to}.",
  "invasion.choice.fortify": "Mover {armies} de {from} a {to} y terminar el turno.",
  "invasion.choice.end-turn": "Parar y terminar el turno.",

  "invasion.log.order": "El orden de juego es {names}.",
  "invasion.log.colour": "{name} elige color: {colour}.",
  "invasion.log.dealt": {
    one: "Se reparten los territorios. Cada jugador tiene {count} ejército.",
    other: "Se reparten los territorios. Cada jugador tiene {count} ejércitos.",
  },
  "invasion.log.placed": {
    one: "{name} coloca {count} ejército en {to}.",
    other: "{name} coloca {count} ejércitos en {to}.",
  },
  "invasion.log.spread": {
    one: "{name} reparte {count} ejército por el frente.",
    other: "{name} reparte {count} ejércitos por el frente.",
  },
  "invasion.log.turn": {
    one: "Ronda {round}: {name} recibe {count} ejército",
    other: "Ronda {round}: {name} recibe {count} ejércitos",
  },
  "invasion.log.forfeited": {
    one: "{name} agota su tiempo y pierde {count} ejército.",
    other: "{name} agota su tiempo y pierde {count} ejércitos.",
  },
  "invasion.log.challenged": "{name} debe elegir cómo defender {to}.",
  "invasion.log.hit": "{from} saca {red} contra {blue}: {to} pierde {destroyed}.",
  "invasion.log.split": "{from} saca {red} contra {blue}: pierde 1, igual que {to}.",
  "invasion.log.repelled": "{from} saca {red} contra {blue} en {to}, y pierde {lost}.",
  "invasion.log.conquered": {
    one: "{name} le arrebata {to} a {loser} con {count} ejército.",
    other: "{name} le arrebata {to} a {loser} con {count} ejércitos.",
  },
  "invasion.log.eliminated": "{name} elimina a {loser}.",
  "invasion.log.fortified": {
    one: "{name} mueve {count} ejército de {from} a {to}.",
    other: "{name} mueve {count} ejércitos de {from} a {to}.",
  },
  "invasion.log.moved-in": "{name} avanza con {armies} más a {to}.",
  "invasion.log.card-earned": "{name} gana una carta.",
  "invasion.log.card-drawn": "La carta: {card}.",
  "invasion.log.cards-taken": "{name} le quita {cards} a {loser}.",
  "invasion.log.trade-demanded": "{name} tiene la mano llena y debe canjear.",
  "invasion.log.traded": "{name} canjea un trío ({cards}) por {armies} ejércitos.",
  "invasion.log.passed": "{name} termina el turno.",
  "invasion.log.timed-out": "{name} agota su tiempo, y pasa el turno.",
  "invasion.log.defence.most": "{name} defenderá con el máximo de dados.",
  "invasion.log.defence.one": "{name} defenderá con un dado.",
  "invasion.log.defence.ask": "{name} elegirá cada defensa.",
  "invasion.log.resigned": "{name} se rinde. Sus ejércitos se quedan y defienden.",
  "invasion.log.limit": "Se ha llegado al límite. Deciden los territorios, y luego los ejércitos.",

  "invasion.rules.classic":
    "# Opciones clásicas\n- **Avance libre:** tras una conquista eliges cuántos ejércitos más avanzan. Uno se queda atrás.\n- **Cartas:** un turno con alguna conquista da una carta secreta. Al reforzar, canjea tres iguales o una de cada; el comodín vale por cualquiera. Los tríos dan 4, 6, 8, 10, 12 y 15 ejércitos, y luego 5 más cada vez, canjee quien canjee. Con cinco cartas debes canjear. Si tomas el último territorio de un jugador, te quedas sus cartas.",
  "invasion.rules.daily":
    "# Por días\nLos días de la mesa cubren todo tu turno, en lugar de los relojes anteriores. Los colores se asignan, y tu orden permanente defiende por ti: no se pregunta a nadie.",
  "invasion.rules.goal":
    "Sé el último jugador del tablero. Tienen frontera los territorios que se tocan o que une una ruta de puntos. Una región da su bonus a quien la posee entera.",
  "invasion.rules": `
# Preparación
Se sortea el orden de juego, y en ese orden se eligen los colores, con 10 segundos cada uno. Los territorios se
reparten por igual. Luego todos tienen 60 segundos para colocar el resto de sus ejércitos, a la vez.

| Jugadores | 3 | 4 | 5 | 6 |
|---|---|---|---|---|
| Ejércitos de cada uno, con 42 territorios | 40 | 35 | 30 | 25 |
| Puntos para el ganador | 16 | 24 | 32 | 40 |
| Puntos para el segundo | 4 | 6 | 8 | 10 |

# Tu turno
- **Refuérzate** con un tercio de tus territorios, redondeado hacia arriba, más los bonus de tus regiones. Lo que no
  hayas colocado en 30 segundos se pierde.
- **Ataca** a través de una frontera cuantas veces quieras, con 1 a 3 ejércitos. Uno se queda siempre atrás.
- **Reagrupa** una vez, por tus propios territorios. Eso termina tu turno, igual que 30 segundos sin atacar ni mover.

# Los dados
El atacante tira un dado rojo por ejército, y el defensor 1 o 2 azules. Se comparan los más altos, y luego los
segundos. El dado más bajo pierde un ejército, y **el empate es para el defensor**. Cuando cae el último defensor,
solo entran los ejércitos de esa tirada.

Un **asalto** tira una y otra vez, hasta ganar o hasta que solo queden los ejércitos que reservas. Tu
**orden permanente** dice cómo defiendes: con el máximo de dados, con uno, o preguntándote, con 10 segundos para
responder.

# El final
Gana el último jugador que queda, y el último en caer es segundo. Si te rindes, tus ejércitos se quedan y defienden.
Con un límite de rondas o minutos, deciden los territorios y luego los ejércitos.

# Teclas
Ve al mapa con Tab, muévete con las flechas y elige con Intro. Cada botón muestra su tecla, y Esc anula una elección.`,

  "invasion.refusal.already-out": "Estás fuera de esta partida.",
  "invasion.refusal.attack-count": "Ejércitos con los que puede atacar {territory}: de 1 a {max}.",
  "invasion.refusal.attack-or-move": "Ahora puedes atacar, reagrupar o terminar el turno.",
  "invasion.refusal.board-too-small": "El tablero tiene {territories} territorios, muy pocos para {players} jugadores.",
  "invasion.refusal.cards-not-held": "No tienes esas cartas.",
  "invasion.refusal.choose-colour": "Elige primero tu color.",
  "invasion.refusal.colour-taken": "Otro jugador tiene ese color.",
  "invasion.refusal.defend-count": "Puedes defender con 1 o 2 dados.",
  "invasion.refusal.defend-first": "Elige con cuántos dados defiendes.",
  "invasion.refusal.keep-count": "Un asalto desde {territory} puede dejar en reserva de 1 a {max} ejércitos.",
  "invasion.refusal.last-army": "El último ejército de {territory} debe quedarse allí.",
  "invasion.refusal.move-count": "Puedes sacar de 1 a {max} ejércitos de {territory}.",
  "invasion.refusal.move-in-count": "Pueden avanzar de 0 a {max} ejércitos más.",
  "invasion.refusal.move-in-first": "Elige primero cuántos ejércitos más avanzan.",
  "invasion.refusal.no-border": "Ninguna frontera lleva de {from} a {to}.",
  "invasion.refusal.no-asking": "Por días no se pregunta al defensor. Defiende con el máximo de dados o con uno.",
  "invasion.refusal.no-path": "Ningún camino por tus territorios lleva de {from} a {to}.",
  "invasion.refusal.no-such-territory": "El tablero no tiene un territorio número {territory}.",
  "invasion.refusal.not-a-set": "Un trío son tres cartas iguales, o una de cada tipo. El comodín vale por cualquiera.",
  "invasion.refusal.not-your-territory": "{territory} no te pertenece.",
  "invasion.refusal.option-out-of-range": "La opción {option} no puede pasar de {max}.",
  "invasion.refusal.own-territory": "{territory} ya te pertenece.",
  "invasion.refusal.place-count": "Puedes colocar de 1 a {max} ejércitos.",
  "invasion.refusal.place-first": "Coloca primero todos tus ejércitos.",
  "invasion.refusal.trade-first": "Tienes la mano llena. Canjea primero un trío.",
  "invasion.refusal.unfit-board": "No se puede jugar en ese tablero: {cause}.",
};
