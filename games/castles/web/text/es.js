export default {
  "castles.tagline": "Construye, extrae y marcha en tiempo real, bajo la niebla.",
  "castles.report.zones": "Las zonas",
  "castles.stat.ticks": "Pulsos",
  "castles.stat.castles-held": "Castillos en su poder",
  "castles.stat.people": "Gente al final",
  "castles.stat.castles-built": "Castillos construidos",
  "castles.stat.births": "Nacimientos",
  "castles.stat.people-trained": "Gente entrenada",
  "castles.stat.people-lost": "Gente perdida",
  "castles.stat.resources-mined": "Recursos extraídos",
  "castles.stat.battles-won": "Batallas ganadas",

  "castles.option.speed": "Velocidad",
  "castles.option.speed.hint":
    "A velocidad normal un pulso es medio segundo, y una partida dura como mucho 15 minutos.",
  "castles.speed.slow": "Lenta",
  "castles.speed.normal": "Normal",
  "castles.speed.fast": "Rápida",
  "castles.speed.frantic": "Frenética",
  "castles.speed.other": "{ms} ms por pulso",
  "castles.option.board": "Tablero",
  "castles.size": "{columns} × {rows} zonas",
  "castles.size.auto": "Según el número de jugadores",
  "castles.option.numbers": "Valores de la casa",
  "castles.number.truce_ticks": "Pulsos de tregua",
  "castles.number.tick_limit": "Pulsos de la partida",
  "castles.number.castle_work": "Pulsos de obrero por castillo",
  "castles.number.mining_work": "Pulsos de obrero por extracción",
  "castles.number.birth_work": "Pulsos de persona por nacimiento",
  "castles.number.crowd": "Gente que llena una zona",
  "castles.number.start_deposit": "Yacimientos iniciales",
  "castles.number.rest_ticks": "Pulsos de descanso",

  "castles.name.commoner": "Aldeanos",
  "castles.name.worker": "Obreros",
  "castles.name.attacker": "Atacantes",
  "castles.name.defender": "Defensores",
  "castles.name.wood": "Madera",
  "castles.name.gold": "Oro",
  "castles.name.iron": "Hierro",
  "castles.resource.wood": "madera",
  "castles.resource.gold": "oro",
  "castles.resource.iron": "hierro",
  "castles.count.commoner": { one: "{count} aldeano", other: "{count} aldeanos" },
  "castles.count.worker": { one: "{count} obrero", other: "{count} obreros" },
  "castles.count.attacker": { one: "{count} atacante", other: "{count} atacantes" },
  "castles.count.defender": { one: "{count} defensor", other: "{count} defensores" },
  "castles.count.wood": "{count} de madera",
  "castles.count.gold": "{count} de oro",
  "castles.count.iron": "{count} de hierro",
  "castles.nothing": "nada",
  "castles.people": { one: "{count} persona", other: "{count} personas" },
  "castles.castles": { one: "{count} castillo", other: "{count} castillos" },
  "castles.fate.fell": "Ha caído",
  "castles.fate.left": "Se fue",

  "castles.board": "El tablero. Las flechas eligen una zona.",
  "castles.zone.unexplored": "Sin explorar",
  "castles.zone.battle": "Batalla",
  "castles.zone.castle": "Castillo",
  "castles.zone.site": "En obras",
  "castles.zone.open": "Campo abierto",
  "castles.zone.stale": "según se vio por última vez",
  "castles.puff.castle": "¡Un castillo!",
  "castles.puff.truce": "Tregua",
  "castles.puff.won": "Victoria",
  "castles.truce": "Tregua {time}",
  "castles.time-left": "Tiempo restante",

  "castles.here": "Aquí",
  "castles.train": "Entrenar",
  "castles.send": "Enviar",
  "castles.stores": "Almacén",
  "castles.deposits": "Bajo tierra",
  "castles.carry": "Llevar",
  "castles.people.of": "{label} que enviar",
  "castles.carry.of": "{label} que llevar",
  "castles.all": "Todos",
  "castles.most": "todo",
  "castles.train.worker": "Entrenar obreros: {count}",
  "castles.train.attacker": "Entrenar atacantes: {count}",
  "castles.train.defender": "Entrenar defensores: {count}",
  "castles.price": "Cuesta",
  "castles.price.commoner": "1 por recluta",
  "castles.presets": "Quién va",
  "castles.preset.one": "Uno",
  "castles.preset.one.hint": "Enviar un explorador",
  "castles.preset.half": "Mitad",
  "castles.preset.half.hint": "Enviar la mitad de cada tipo",
  "castles.preset.army": "Ejército",
  "castles.preset.army.hint": "Enviar a atacantes y defensores",
  "castles.preset.settlers": "Colonos",
  "castles.preset.settlers.hint": "Enviar a la mitad de obreros y aldeanos, con los materiales para un castillo",
  "castles.preset.all": "Todos",
  "castles.preset.all.hint": "Enviar a todos, con todo el almacén",
  "castles.send.north": "Enviar al norte (W)",
  "castles.send.west": "Enviar al oeste (A)",
  "castles.send.south": "Enviar al sur (S)",
  "castles.send.east": "Enviar al este (D)",
  "castles.aim": "A {zone}: {people}.",
  "castles.aim.carrying": "A {zone}: {people}, con {goods}.",
  "castles.nobody": "Aquí nadie encaja con esa elección.",
  "castles.forecast.win": {
    one: "Por lo que viste allí, ganas y te queda {count}.",
    other: "Por lo que viste allí, ganas y te quedan {count}.",
  },
  "castles.forecast.loss": {
    one: "Por lo que viste allí, pierdes y les queda {count}.",
    other: "Por lo que viste allí, pierdes y les quedan {count}.",
  },
  "castles.work.building": "Obras",
  "castles.work.mining": "Extracción",
  "castles.work.births": "Nacimientos",
  "castles.per-minute": "{count} por minuto",
  "castles.halted": "en pausa",
  "castles.note.unexplored": "Solo ve una zona quien tiene gente en ella.",
  "castles.note.stale": "Así estaba hace {time}. Envía a alguien a mirar otra vez.",
  "castles.note.loose": "Aquí hay, sin dueño: {goods}.",
  "castles.note.open": "Un obrero con {cost} de cada recurso empieza aquí un castillo.",
  "castles.note.halted": "Para seguir, el castillo necesita un obrero y el resto de sus materiales.",
  "castles.note.crowded": "Con {crowd} personas ya no nace nadie. Envía gente fuera.",
  "castles.spectating": "Los espectadores solo ven quién sigue en juego. La repetición levantará la niebla.",
  "castles.hindsight": "Sin niebla: esto es todo lo que pasó.",
  "castles.out": "Estás fuera. Cuando acabe la partida, su repetición levantará la niebla.",

  "castles.how": "Elige quién va y arrastra desde una zona tuya a cualquier otra.",
  "castles.hint.build": "Tu obrero construye un castillo. Déjalo donde está, con el almacén.",
  "castles.hint.move": "Envía un explorador: arrastra desde tu zona, pulsa una de sus flechas o usa W, A, S y D.",
  "castles.hint.fog": "Solo ves donde tienes gente. Uno, Mitad, Ejército y Todos (teclas 1 a 5) eligen quién va.",
  "castles.hint.truce":
    "Cuanta más gente hay en un castillo, antes se multiplica: ten a los tuyos en casa al acabarlo.",
  "castles.hint.halted": "No se construye nada. Un castillo necesita un obrero y {cost} de cada recurso en una zona.",
  "castles.hint.train": "¡Tu castillo está en pie! Entrena aldeanos: primero obreros, para extraer, y luego soldados.",
  "castles.hint.settle": "Los colonos fundan otro castillo. Explora antes de atacar, y lleva defensores.",

  "castles.feed": "Noticias",
  "castles.feed.born": { one: "{count} nacimiento.", other: "{count} nacimientos." },
  "castles.feed.mined": "Extraído: {goods}.",
  "castles.feed.trained": "{name} entrenó {people}.",
  "castles.feed.dead": "{name} perdió {people}.",
  "castles.event.began": "Empieza la partida.",
  "castles.event.truce-over": "Se acabó la tregua",
  "castles.event.building-started": "Empiezan las obras en {zone}.",
  "castles.event.building-halted": "Se paran las obras en {zone}.",
  "castles.event.castle-built": "Se alza un castillo en {zone}.",
  "castles.event.found": "{name} encuentra {goods} en {zone}.",
  "castles.event.looted": "{name} toma {goods} de los caídos en {zone}.",
  "castles.event.exhausted.wood": "No queda madera en {zone}.",
  "castles.event.exhausted.gold": "No queda oro en {zone}.",
  "castles.event.exhausted.iron": "No queda hierro en {zone}.",
  "castles.event.turned-back": "La tregua impide a {name} entrar en {zone}: la reclama otro jugador.",
  "castles.event.battle-started": "Batalla en {zone}: {names}.",
  "castles.event.battle-won": "{name} gana en {zone}.",
  "castles.event.battle-won.goods": "{name} gana en {zone}, y obtiene {goods}.",
  "castles.event.battle-lost": "{name} pierde en {zone}.",
  "castles.event.battle-lost.goods": "{name} pierde en {zone}, y cede {goods}.",
  "castles.event.fell": { one: "{names} ha caído.", other: "{names} han caído a la vez." },
  "castles.event.left": "{names} se ha ido, y su gente desaparece.",

  "castles.column.person": "Gente",
  "castles.column.cost": "Coste",
  "castles.column.attack": "Ataque",
  "castles.column.defence": "Defensa",
  "castles.born": "nacen",
  "castles.rules": `
Sé el **último jugador con gente**. No hay turnos: el juego avanza a cada pulso, que a velocidad normal es medio
segundo. Solo ves las zonas donde tienes a alguien. Estos son los valores estándar, que una mesa puede cambiar.

# Lo que pasa solo
- Un obrero con {castle_cost} de madera, de oro y de hierro **construye un castillo**, en {castle_work} pulsos de
  obrero. Cualquiera puede acabar una obra abandonada, o instalarse en un castillo vacío.
- En un castillo, los obreros **extraen** uno de cada recurso cada {mining_work} pulsos de obrero, mientras duren los
  yacimientos.
- En un castillo **nace** un aldeano cada {birth_work} pulsos de persona, hasta que la zona tiene {crowd} personas.
- Donde coinciden dos jugadores hay **batalla**, y nada más.

# Lo que ordenas tú
**Entrena** aldeanos en un castillo, pagando con el almacén de esa zona.`,
  "castles.rules.more": `
**Mueve** gente a una zona vecina. Llevan lo que elijas, y el último en irse se lo lleva todo. Salen al final del
pulso, tras sus batallas, y luego descansan {rest_ticks} pulsos. Durante los primeros {truce_ticks} pulsos, una tregua
hace volver a quien vaya a la zona de otro jugador.

# Batallas
A cada pulso, cada bando causa tantas heridas como su ataque total, repartidas entre los demás. Una persona muere con
{toughness} heridas por cada punto de defensa: primero los defensores, luego atacantes, aldeanos y obreros. Los
supervivientes se quedan el almacén del vencido.

# El final
Tras {tick_limit} pulsos, los que quedan se ordenan por castillos y luego por gente. Quien se ausenta un minuto queda
fuera, salvo que en la mesa lo sustituya un bot.

# Cómo jugar
Arrastra desde una de tus zonas a cualquier otra, o pulsa una de sus flechas. En un viaje largo la gente sigue tras
cada descanso, mientras esta página esté abierta.

| Tecla | Acción |
|---|---|
| Flechas, **N** | elegir una zona, o la siguiente de las tuyas |
| **1** a **5** | quién va: uno, mitad, ejército, colonos, todos |
| **W A S D**, o Mayús y una flecha | enviarlos |
| **Z**, **X**, **C** | entrenar un obrero, atacante o defensor; con Mayús, todos |
| Esc | cancelar los viajes |`,

  "castles.refusal.already-out": "Ese jugador ya está fuera.",
  "castles.refusal.bad-board": "El tablero necesita yacimientos en cada zona, y una zona propia para cada jugador.",
  "castles.refusal.board-too-small": "En un tablero de {zones} zonas no caben {players} jugadores.",
  "castles.refusal.no-castle": "Solo se entrena gente en una zona con castillo.",
  "castles.refusal.nobody-chosen": "Elige al menos a una persona.",
  "castles.refusal.nobody-there": "No tienes a nadie en esa zona.",
  "castles.refusal.not-a-trade": "Los aldeanos nacen. Entrena obreros, atacantes o defensores.",
  "castles.refusal.not-neighbours": "La gente avanza de zona en zona: al norte, sur, este u oeste.",
  "castles.refusal.number-range": "{name} debe estar entre {min} y {max}.",
  "castles.refusal.still-resting": "Algunos acaban de llegar y siguen descansando.",
  "castles.refusal.too-few-commoners": "Solo se puede entrenar a aldeanos, y allí tienes muy pocos.",
  "castles.refusal.too-few-goods": "Te falta {resource} en esa zona.",
  "castles.refusal.too-few-people": "No tienes allí tanta gente sin órdenes.",
};
