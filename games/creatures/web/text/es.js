export default {
  "creatures.tagline": "Forma un equipo de seis, lee a tu rival y elige en secreto.",
  "creatures.seats-hint": "Los dos entrenadores eligen a la vez.",
  "creatures.page.teams": "Editor de equipos",
  "creatures.page.generations": "Generaciones",
  "creatures.report.types": "Tabla de tipos",
  "creatures.report.coverage": "Cobertura del equipo de {trainer}",
  "creatures.caption": "{able} de {size} en pie",

  "creatures.stat.turns": "Turnos",
  "creatures.stat.knock-outs": "KO logrados",
  "creatures.stat.damage-dealt": "Daño infligido",
  "creatures.stat.biggest-hit": "Mayor golpe",
  "creatures.stat.super-effective-hits": "Golpes supereficaces",
  "creatures.stat.switches": "Cambios",

  "creatures.stat-name.hp": "PS",
  "creatures.stat-name.attack": "Ataque",
  "creatures.stat-name.defence": "Defensa",
  "creatures.stat-name.special-attack": "Ataque Especial",
  "creatures.stat-name.special-defence": "Defensa Especial",
  "creatures.stat-name.speed": "Velocidad",
  "creatures.stat-name.accuracy": "Precisión",
  "creatures.stat-name.evasion": "Evasión",
  "creatures.stat-short.attack": "Ataque",
  "creatures.stat-short.defence": "Defensa",
  "creatures.stat-short.special-attack": "At. Esp.",
  "creatures.stat-short.special-defence": "Def. Esp.",
  "creatures.stat-short.speed": "Velocidad",
  "creatures.stat-short.accuracy": "Precisión",
  "creatures.stat-short.evasion": "Evasión",
  "creatures.stat-abbreviation.attack": "Atq",
  "creatures.stat-abbreviation.defence": "Def",
  "creatures.stat-abbreviation.special-attack": "AtE",
  "creatures.stat-abbreviation.special-defence": "DfE",
  "creatures.stat-abbreviation.speed": "Vel",
  "creatures.category.physical": "Físico",
  "creatures.category.special": "Especial",
  "creatures.category.status": "Estado",
  "creatures.kind.weather": "Clima",
  "creatures.kind.terrain": "Terreno",
  "creatures.kind.room": "Espacio",
  "creatures.gender": "Sexo",
  "creatures.gender.male": "Macho",
  "creatures.gender.female": "Hembra",
  "creatures.gender.genderless": "Ninguno",
  "creatures.ability": "Habilidad",
  "creatures.item": "Objeto",
  "creatures.items": "Objetos",
  "creatures.item.none": "Ninguno",
  "creatures.item.lost": "perdido",
  "creatures.weight": "{kg} kg",
  "creatures.generation.yours": "Tuya: {name}",
  "creatures.generation.title": "{number} · {title}",

  "creatures.turn": "Turno {turn}",
  "creatures.turns-left": { one: "{count} turno", other: "{count} turnos" },
  "creatures.limit-near": { one: "Último turno antes del límite", other: "{count} turnos hasta el límite" },
  "creatures.hp": "{hp}/{full} PS",
  "creatures.out": "Fuera de combate",
  "creatures.in-field": "En el campo",
  "creatures.unseen": "Aún sin ver",
  "creatures.choose": "Tú eliges",
  "creatures.choosing": "Eligiendo…",
  "creatures.ready": "Ha elegido",
  "creatures.ready.own": "Hecho · puedes cambiar",
  "creatures.help": "Elige un movimiento o cambia de criatura.",
  "creatures.help.shared":
    "Cada entrenador tiene sus teclas. Las elecciones no se ven, y pueden cambiar hasta que estén las dos.",
  "creatures.help.leads": "Elige quién empieza. Tu rival también elige en secreto.",
  "creatures.help.replacements": "Elige quién sale ahora.",
  "creatures.help.leaving": "Elige quién sustituye a {creature}.",
  "creatures.help.leaving-first": "Elige quién sustituye a {creature}. El rival aún no ha actuado.",
  "creatures.limit.locked": "{cause}: {creature} solo puede usar {move}.",
  "creatures.limit.both": "{cause}: {creature} solo puede usar {move}, y no puede retirarse.",
  "creatures.limit.trapped": "{creature} no puede retirarse ahora.",
  "creatures.first-match.1": "Gana dejando fuera a todo el equipo rival. Elige un movimiento: los dos elegís a la vez.",
  "creatures.first-match.2": "Cada movimiento indica los PS que quitaría; ▲ es un punto débil. Empieza el más veloz.",
  "creatures.first-match.3":
    "¿Mal duelo? Elige otra criatura: cambiar gasta el turno. En Detalles ves sus movimientos.",
  "creatures.first-match.4": "Subir una característica compensa si quedan muchos PS. Al cambiar se pierde.",
  "creatures.details": "Detalles",
  "creatures.details.title": "Equipo de {trainer}",
  "creatures.details.hidden-moves": "Sus movimientos se ven cuando los usa.",
  "creatures.details.unseen": { one: "Queda una criatura sin ver.", other: "Quedan {count} criaturas sin ver." },
  "creatures.move.pp": "PP {pp}/{full}",
  "creatures.move.uses": "PP {pp}",
  "creatures.move.sure": "nunca falla",
  "creatures.move.priority": "prioridad {priority}",
  "creatures.move.charges": "con carga",
  "creatures.critical": "¡crítico!",
  "creatures.hint.strong": "▲ {damage} PS · fuerte {times}",
  "creatures.hint.plain": "{damage} PS",
  "creatures.hint.weak": "▼ {damage} PS · débil {times}",
  "creatures.hint.hits": { one: "{hits} golpe", other: "{hits} golpes" },
  "creatures.hint.none": "✕ Sin efecto",
  "creatures.hint.no-pp": "✕ Sin PP: fallará",

  "creatures.choice.better": "✓ Mejor",
  "creatures.choice.played": "✕ Jugado",
  "creatures.choice.move": "{creature} usa {move}.",
  "creatures.choice.damage": "Quita {damage} de los {hp} PS de {creature}.",
  "creatures.choice.shielded": "Hace {damage} PS de daño. {effect} protege a {creature} con {hp} PS.",
  "creatures.choice.no-effect": "No tiene efecto.",
  "creatures.choice.turn": "Cambiar a {creature}.",
  "creatures.choice.leads": "Empezar con {creature}.",
  "creatures.choice.replacements": "Sacar a {creature}.",
  "creatures.log.teams-shown": "Los equipos",
  "creatures.log.whose": "{creature} de {trainer}",
  "creatures.log.entered": "{trainer} saca a {creature}.",
  "creatures.log.switched": "{trainer} cambia a {creature}.",
  "creatures.log.used": "{creature} usa {move}.",
  "creatures.log.failed.no-pp": "No le quedan PP, y falla.",
  "creatures.log.failed.missed": "No acierta.",
  "creatures.log.failed.immune": "El objetivo es inmune.",
  "creatures.log.failed.no-effect": "No pasa nada.",
  "creatures.log.hit.strong": "Da en un punto débil: ¡{creature} pierde {amount} PS!",
  "creatures.log.hit.plain": "{creature} pierde {amount} PS.",
  "creatures.log.hit.weak": "{creature} resiste, y pierde {amount} PS.",
  "creatures.log.critical": "¡Golpe crítico!",
  "creatures.log.absorbed": "{effect} recibe el golpe por {creature}, y pierde {amount} PS.",
  "creatures.log.hits": { one: "Ha golpeado una vez.", other: "Ha golpeado {count} veces." },
  "creatures.log.switch-asked": "{creature} se retira.",
  "creatures.log.forced-out": "{creature} tiene que dejar el campo.",
  "creatures.log.hurt": "{creature} pierde {amount} PS por {cause}.",
  "creatures.log.healed": "{creature} recupera {amount} PS con {cause}.",
  "creatures.log.raised": { one: "{creature}: su {stat} sube.", other: "{creature}: su {stat} sube {count} niveles." },
  "creatures.log.lowered": { one: "{creature}: su {stat} baja.", other: "{creature}: su {stat} baja {count} niveles." },
  "creatures.log.sapped": "{move} de {creature} baja a {pp} PP.",
  "creatures.log.triggered": "Se activa {ability} de {creature}.",
  "creatures.log.item-triggered": "Se activa el objeto de {creature}: {item}.",
  "creatures.log.item-used": "{creature} ha gastado su objeto: {item}.",
  "creatures.log.item-lost": "{creature} pierde su objeto: {item}.",
  "creatures.log.knocked-out": "¡{creature} queda fuera de combate!",
  "creatures.log.won": "{trainer} gana el combate",
  "creatures.log.won-on-hp": "Al llegar al límite, gana {trainer} con más PS",
  "creatures.log.draw": "El combate acaba en empate",

  "creatures.option.generation": "Generación",
  "creatures.option.own": "Una generación propia",
  "creatures.option.uploaded": "Generación cargada",
  "creatures.option.no-upload": "Ninguna",
  "creatures.option.size": "Criaturas por equipo",
  "creatures.option.teams-of": "Equipos de hasta {count}",
  "creatures.option.unique": "Cada especie una vez por equipo",
  "creatures.variant.choose_replacement": "Elegir el relevo",
  "creatures.variant-hint.choose_replacement": "Si cae una criatura, eliges la siguiente al final del turno.",
  "creatures.variant.team_preview": "Ver antes los equipos",
  "creatures.variant-hint.team_preview":
    "Se muestran las especies de ambos, y cada uno elige en secreto quién empieza.",
  "creatures.variant.brisk": "Combate ágil",
  "creatures.variant-hint.brisk": "Los golpes hacen el triple de daño, y el combate dura más o menos la mitad.",
  "creatures.option.clock": "Tiempo para elegir",
  "creatures.option.seconds": "{seconds} segundos por turno",
  "creatures.option.no-clock": "Sin reloj",

  "creatures.pick.random": {
    one: "Una criatura al azar, salvo que elijas.",
    other: "{count} criaturas al azar, salvo que elijas.",
  },
  "creatures.pick.build": "Formar un equipo",
  "creatures.pick.edit": "Editar",
  "creatures.pick.clear": "Al azar",

  "creatures.builder.intro": "Los equipos que guardes aquí se te ofrecen cada vez que te sientas a jugar a Creatures.",
  "creatures.builder.trainer": "Entrenador",
  "creatures.builder.name": "Nombre del equipo",
  "creatures.builder.load": "Equipos preparados",
  "creatures.builder.load-prompt": "Elige…",
  "creatures.builder.saved-team": "Guardado: {name}",
  "creatures.builder.suggested": "Sugerido: {name}",
  "creatures.builder.left-out": {
    one: "Una criatura no vale para esta mesa, y se ha quedado fuera.",
    other: "{count} criaturas no valen para esta mesa, y se han quedado fuera.",
  },
  "creatures.builder.items-left-out": "Se han quitado los objetos que esta generación no tiene.",
  "creatures.builder.random": "Equipo al azar",
  "creatures.builder.save": "Guardar",
  "creatures.builder.saved": "Se ha guardado {name}.",
  "creatures.builder.unnamed": "Equipo {name}",
  "creatures.builder.delete": "Eliminar el equipo guardado {name}",
  "creatures.builder.done": "Hecho",
  "creatures.builder.search": "Criaturas",
  "creatures.builder.search-hint": "Busca por nombre, tipo o movimiento",
  "creatures.builder.nothing-found": "Ninguna criatura tiene ese nombre, tipo o movimiento.",
  "creatures.builder.empty": {
    one: "Elige una criatura.",
    other: "Elige hasta {count} criaturas. Salen en el orden de la alineación.",
  },
  "creatures.builder.full": "El equipo está completo con {count}. Quita una primero.",
  "creatures.builder.moves": "Movimientos: {count} de {most}",
  "creatures.builder.earlier": "Adelantar",
  "creatures.builder.later": "Retrasar",
  "creatures.builder.remove": "Quitar del equipo",

  "creatures.import": "Importar",
  "creatures.import.title": "Importar un equipo",
  "creatures.import.label": "Pega un equipo de Showdown",
  "creatures.import.read": "Usar este equipo",
  "creatures.import.file": "O abre un archivo de equipo",
  "creatures.export": "Exportar",
  "creatures.export.title": "Exportar el equipo",
  "creatures.export.label": "Tal como lo escribe Showdown",
  "creatures.export.no-trainer": "En este texto no cabe el nombre del entrenador.",
  "creatures.export.copy": "Copiar",
  "creatures.export.copied": "Equipo copiado.",
  "creatures.export.selected": "El texto está seleccionado, listo para copiar.",
  "creatures.left-out": "Lo que queda fuera del equipo",
  "creatures.left-out.lacking": "Lo que esta generación no usa: {parts}.",
  "creatures.left-out.species": "{text} no está en esta generación.",
  "creatures.left-out.extra-member": "{species} no cabe: el equipo está completo.",
  "creatures.left-out.twice": "{species} solo puede estar una vez en el equipo.",
  "creatures.left-out.form": "{species} no tiene aquí la forma {text}.",
  "creatures.left-out.gender": "{species} no puede ser de ese sexo.",
  "creatures.left-out.ability": "{species} no puede tener aquí la habilidad {text}.",
  "creatures.left-out.item": "{species} no puede llevar {text}: esta generación no tiene ese objeto.",
  "creatures.left-out.move": "{species} no puede aprender aquí {text}.",
  "creatures.left-out.extra-move": "{species} conoce hasta cuatro movimientos distintos, así que sobra {text}.",
  "creatures.left-out.other": "{species}: «{text}» no significa nada aquí.",
  "creatures.left-out.suggestion": "¿Querías decir {suggestion}?",
  "creatures.left-out.hint": "La criatura que se queda sin habilidad, o sin ningún movimiento, recibe los sugeridos.",
  "creatures.lacking.nickname": "motes",
  "creatures.lacking.item": "objetos",
  "creatures.lacking.level": "niveles",
  "creatures.lacking.evs": "EV",
  "creatures.lacking.ivs": "IV",
  "creatures.lacking.nature": "naturalezas",
  "creatures.lacking.tera-type": "teratipos",

  "creatures.workshop.write": "Escribir una",
  "creatures.workshop.source": "Código",
  "creatures.workshop.source-hint":
    "Parte de la generación 2. Tus cambios se quedan en este navegador hasta que los guardes.",
  "creatures.workshop.check": "Comprobar",
  "creatures.workshop.save": "Guardar para mis mesas",
  "creatures.workshop.download": "Descargar",
  "creatures.workshop.upload": "Cargar una generación",
  "creatures.workshop.yours": "Tus generaciones",
  "creatures.workshop.none": "Ninguna todavía. La que guardes o cargues se podrá elegir en una mesa nueva.",
  "creatures.workshop.sound": "Sin errores",
  "creatures.gallery": "Generaciones",
  "creatures.gallery.make": "Escribe una generación",
  "creatures.gallery.size": "Criaturas: {creatures} · Movimientos: {moves}",
  "creatures.gallery.size-with-items": "Criaturas: {creatures} · Movimientos: {moves} · Objetos: {items}",
  "creatures.workshop.counts": "{creatures} criaturas, {moves} movimientos y {types} tipos, contando los heredados.",
  "creatures.workshop.delete": "Eliminar {name}",
  "creatures.workshop.delete-text": "Las partidas empezadas con esta generación conservan su propia copia.",
  "creatures.workshop.guide": "El lenguaje en breve",
  "creatures.workshop.guide-text": `
- **Declara** con \`type\`, \`creature\`, \`move\`, \`ability\`, \`item\`, \`status\`, \`volatile\`, \`side\`, \`weather\`, \`terrain\`, \`room\` o
  \`team\`. Los nombres empiezan por mayúscula.
- **Escala** una estadística, \`power\`, \`accuracy\`, \`damage-dealt\` o \`damage-taken\`:
  \`scale speed by 2 if field has Rain\`.
- **Reacciona** con \`on\` y \`entry\`, \`exit\`, \`turn-start\`, \`turn-end\`, \`act\`, \`targeted\`, \`damaged\`, \`knock-out\`,
  \`success\` o \`failure\`.
- **Actúa:** \`hurt foe 1/8\`, \`heal self 25%\`, \`raise self attack by 1\`, \`inflict Burn on foe\`, \`start Rain\`, \`block\`.
- **Decide** con \`if\`, \`unless\`, \`chance 30%\` y \`else\`.

Una generación admite hasta 256 KiB y 500 criaturas, y 8 niveles de llaves. El lenguaje completo está en el manual, en
\`docs/generations.md\`.

Empieza con \`generation 4 "Mía" extends 3\` para partir de los objetos y movimientos de la generación 3. Para probar
una generación en tu ordenador, con ejemplos y una traza, consulta \`docs/testing-generations.md\`.`,

  "creatures.rules": `
Dos entrenadores traen hasta seis criaturas cada uno, y tienen una en el campo. Deja fuera de combate a todo el otro
equipo para ganar.

# Un turno

Los dos eligen en secreto: un movimiento de la criatura, o un cambio. Se puede rectificar hasta que ambos hayan
elegido. Primero van los cambios, y luego los movimientos, por prioridad y después por Velocidad. A una criatura fuera
de combate la sustituye al instante la siguiente de su equipo.

Un movimiento gasta un PP, y falla si no le quedan. Tras 300 turnos, o 10 sin cambios en los PS, gana quien conserve
mayor proporción de PS.

# Reglas opcionales

Una mesa puede dejarte elegir el relevo de una criatura caída, al final de ese turno. Puede mostrar antes las especies
de ambos equipos, y que cada entrenador elija en secreto quién empieza. En un combate ágil, cada golpe hace el triple
de daño.

# Daño

\`(potencia × ataque ÷ defensa ÷ 25 + 3)\`, por 1,5 si el movimiento es del tipo de quien lo usa, por la tabla de tipos,
el clima y el terreno, y por un 85 a 100 % al azar. Cada movimiento muestra lo que haría. La tabla de tipos está en
Reportes.

Los niveles de las estadísticas van de −6 (¼×) a +6 (4×), y se reinician con un cambio.

# Estados de la generación 1

| Estado | Efecto |
|---|---|
| Quemadura | Pierde 1/16 por turno; mitad de Ataque |
| Veneno | Pierde 1/16 por turno; el grave, 1/16, 2/16, 3/16… |
| Parálisis | Mitad de Velocidad; pierde una acción de cada cuatro |
| Congelación | No puede actuar; se descongela un turno de cada cinco, o con fuego |
| Sueño | No puede actuar de 1 a 3 turnos, que también pasan en la reserva |
| Confusión | De 1 a 4 turnos, se golpea una vez de cada tres; un cambio la cura |

# El campo

Puede haber un clima, un terreno y un espacio a la vez, cada uno durante 5 turnos. Las púas y similares duran 8 turnos
en un lado, y dañan a quien entra.

# Generación 3

Una criatura puede llevar un objeto, que el rival ve en cuanto se activa. Un golpe de cada 24 es crítico, y hace 1,5
veces el daño. La precisión y la evasión también tienen niveles.

Un movimiento puede golpear varias veces, y entonces muestra el daño de todos sus golpes. Si se carga o debe repetirse,
deja menos opciones. Si retira a quien lo usa, eliges quién sale. Un sustituto recibe los golpes hasta agotar sus PS.

# Teclas

| | Movimientos | Equipo |
|---|---|---|
| Tú, o el jugador de la izquierda | 1 2 3 4 | Q W E A S D |
| El jugador de la derecha | 7 8 9 0 | U I O J K L |

Cualquier tecla, o un toque, salta la animación de un turno.`,

  "creatures.refusal.bad-option": "La opción {option} va de {min} a {max}.",
  "creatures.refusal.bad-team": "El equipo del jugador {player} no puede jugar: {cause}.",
  "creatures.refusal.cannot-switch": "Solo puede salir al campo una criatura de tu reserva que siga en pie.",
  "creatures.refusal.send-in-first": "Elige primero qué criatura sale al campo.",
  "creatures.refusal.no-such-move": "{creature} no tiene ese movimiento.",
  "creatures.refusal.locked-in": "{creature} solo puede usar {move} ahora.",
  "creatures.refusal.trapped": "{creature} no puede retirarse ahora.",
};
