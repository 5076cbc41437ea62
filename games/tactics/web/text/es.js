export default {
  "tactics.tagline": "Dos ejércitos, sin dados. Elige el terreno y golpea primero.",
  "tactics.seats-hint": "Empieza el primer asiento, salvo en una partida puntuable: entonces se sortea.",

  "tactics.kind.infantry": "Infantería",
  "tactics.kind.mech": "Mecanizada",
  "tactics.kind.recon": "Reconocimiento",
  "tactics.kind.tank": "Tanque",
  "tactics.kind.megatank": "Megatanque",
  "tactics.kind.artillery": "Artillería",
  "tactics.terrain.water": "Agua",
  "tactics.terrain.grass": "Grama",
  "tactics.terrain.forest": "Bosque",
  "tactics.terrain.road": "Carretera",
  "tactics.terrain.mountain": "Montaña",
  "tactics.terrain.hole": "Sin suelo",
  "tactics.map.any": "Sorpréndeme",
  "tactics.map.own": "Mis archivos",
  "tactics.map.millbrook": "Río Molino",
  "tactics.map.twin-isles": "Islas Gemelas",
  "tactics.map.mirror-lake": "Lago Espejo",
  "tactics.map.high-pass": "Paso Alto",
  "tactics.map.long-front": "Frente Largo",
  "tactics.figure.troop": "Tropa",
  "tactics.figure.movement": "Mov.",
  "tactics.figure.full_life": "Vida",
  "tactics.figure.attack": "Ataque",
  "tactics.figure.range": "Alcance",
  "tactics.figure.enters": "Pisa",
  "tactics.anywhere": "Todo",
  "tactics.troop": "{kind} {id}",
  "tactics.percent": "{value} %",
  "tactics.seconds": { one: "{count} segundo", other: "{count} segundos" },
  "tactics.minutes": { one: "{count} minuto", other: "{count} minutos" },
  "tactics.hours": { one: "{count} hora", other: "{count} horas" },
  "tactics.rounds": { one: "{count} ronda", other: "{count} rondas" },

  "tactics.board":
    "Campo de batalla. Las flechas mueven el cursor, e Intro selecciona, mueve o ataca. N es la siguiente tropa habilitada, A el siguiente objetivo, y E termina el turno.",
  "tactics.caption": { one: "{count} tropa · {life} de vida", other: "{count} tropas · {life} de vida" },
  "tactics.your-turn": "Te toca",
  "tactics.turn-of": "Le toca a {name}",
  "tactics.over": "La batalla ha terminado",
  "tactics.round": "Ronda {round}",
  "tactics.round-of": "Ronda {round} de {last}",
  "tactics.quiet": { one: "Termina tras {count} ronda sin daño", other: "Termina tras {count} rondas sin daño" },
  "tactics.act.threat": "Amenazas",
  "tactics.act.take-back": "Deshacer",
  "tactics.act.end": "Fin de turno",
  "tactics.act.offer-draw": "Ofrecer empate",
  "tactics.act.accept-draw": "Aceptar",
  "tactics.act.decline-draw": "Seguir",
  "tactics.draw.sure": "Tu oferta sigue en pie hasta que el otro jugador responda o termine un turno.",
  "tactics.untouched.title": "¿Terminar el turno?",
  "tactics.untouched.text": "Ninguna de tus tropas se ha movido ni ha atacado en este turno.",
  "tactics.attack": "Atacar",
  "tactics.wait": "Esperar",
  "tactics.fatal": "KO",
  "tactics.stage.moved": "Movida",
  "tactics.stage.spent": "Deshabilitada",
  "tactics.bonus.striker": "al atacar desde aquí",
  "tactics.bonus.target": "al atacar hacia aquí",
  "tactics.open.all": "Abierto a todas las tropas",
  "tactics.open.none": "Nadie puede entrar",
  "tactics.forecast.hit": "Recibe {damage} (terreno {bonus})",
  "tactics.forecast.kill": "Cae con {damage} (terreno {bonus})",
  "tactics.forecast.safe": "Sin contraataque",
  "tactics.forecast.counter": "Recibe {counter} de contraataque",
  "tactics.forecast.dies": "Cae con {counter} de contraataque",
  "tactics.hint.select": "Elige una tropa con un aro brillante.",
  "tactics.hint.order": "Elige una casilla o un objetivo.",
  "tactics.hint.threat": "Podría atacar las casillas rayadas.",
  "tactics.hint.end": "Todas se han movido. Termina el turno.",
  "tactics.hint.watch": "Elige cualquier tropa para verla.",
  "tactics.spoken.troop": "{troop} de {name}, {life} de vida",
  "tactics.spoken.reachable": "Al alcance",
  "tactics.spoken.threatened": "Bajo amenaza",

  "tactics.choice.attacks": "{troop} ataca a {target}.",
  "tactics.choice.moves-attacks": "{troop} se mueve a {at} y ataca a {target}.",
  "tactics.choice.stays": "{troop} se queda en {at} y no ataca.",
  "tactics.choice.more": {
    one: "{count} tropa más tiene otras órdenes.",
    other: "{count} tropas más tienen otras órdenes.",
  },
  "tactics.choice.rest": "El resto, como se jugó.",

  "tactics.log.turn": "Ronda {round}: {name}",
  "tactics.log.moved": "{troop} se mueve a {at}.",
  "tactics.log.taken-back": "{troop} vuelve a {at}.",
  "tactics.log.waited": "{troop} espera.",
  "tactics.log.struck": "{troop} hace {damage} de daño a {target}: queda en {life}.",
  "tactics.log.struck-down": "{troop} hace {damage} de daño a {target}.",
  "tactics.log.countered": "{troop} contraataca con {damage}: queda en {life}.",
  "tactics.log.countered-down": "{troop} contraataca con {damage}.",
  "tactics.log.destroyed": "{troop} cae en combate.",
  "tactics.log.timed-out": "A {name} se le acaba el tiempo.",
  "tactics.log.draw-offered": "{name} ofrece un empate.",
  "tactics.log.draw-declined": "{name} sigue jugando.",
  "tactics.log.won": "Gana {name}: {why}.",
  "tactics.log.drawn": "Empate: {why}.",
  "tactics.verdict.rout": "el enemigo se ha quedado sin tropas",
  "tactics.verdict.round-limit": "tras la última ronda decide la vida total",
  "tactics.verdict.quiet": "tras tanto tiempo sin daño decide la vida total",
  "tactics.verdict.resignation": "el enemigo ha abandonado el campo",
  "tactics.verdict.agreement": "los dos jugadores están de acuerdo",
  "tactics.verdict.goal-met": "se ha cumplido el objetivo de la lección",
  "tactics.verdict.goal-missed": "no se ha cumplido el objetivo de la lección",

  "tactics.page.lessons": "Lecciones",
  "tactics.lessons.about":
    "Misiones cortas, cada una con una idea. El par es el número de turnos que bastan cuando ya la has entendido.",
  "tactics.lessons.progress": "Superadas: {passed} de {all}",
  "tactics.lessons.par": { one: "Par: {count} turno", other: "Par: {count} turnos" },
  "tactics.lessons.best": "Récord: {count}",
  "tactics.lessons.start": "Empezar",
  "tactics.lessons.again": "Repetir",
  "tactics.lessons.restart": "Reiniciar",
  "tactics.lessons.turn": "Turno {turn} · par {par}",
  "tactics.lessons.enemy-turn": "Ahora juega el enemigo.",
  "tactics.lessons.passed.under": "¡Mejor que el par!",
  "tactics.lessons.passed.on": "¡Superada en el par!",
  "tactics.lessons.passed.over": "Lección superada",
  "tactics.lessons.result": {
    one: "Te ha llevado {count} turno. El par es {par}.",
    other: "Te ha llevado {count} turnos. El par es {par}.",
  },
  "tactics.lessons.missed": "Esta vez no",
  "tactics.lessons.next": "Siguiente lección",
  "tactics.lessons.retry": "Reintentar",
  "tactics.lessons.all": "Todas las lecciones",
  "tactics.lessons.match": "Jugar una partida",
  "tactics.goal.reach": "Llega a la bandera de {at}.",
  "tactics.goal.rout": "Destruye todas las tropas enemigas.",
  "tactics.goal.rout-without-loss": "Destruye al enemigo sin perder tropas.",
  "tactics.lesson.moving.title": "Moverse",
  "tactics.lesson.moving.idea": "Cada tropa tiene sus pasos, y terreno en el que no entra.",
  "tactics.lesson.moving.select": "Elige tu tanque: es el rojo, con el aro brillante.",
  "tactics.lesson.moving.dots":
    "Elige un punto para ir allí. Un tanque da 4 pasos, solo por grama y carretera: ve hacia el puente.",
  "tactics.lesson.moving.bridge":
    "Cruza el puente y avanza todo lo que puedas. Deshacer anula un movimiento del que te arrepientas.",
  "tactics.lesson.moving.flag": "Sigue la carretera y detente en la bandera.",
  "tactics.lesson.terrain.title": "Terreno",
  "tactics.lesson.terrain.idea": "El terreno desde el que atacas decide la fuerza del golpe.",
  "tactics.lesson.terrain.bonus":
    "El enemigo tiene 150 de vida y no se moverá. La montaña da un 25 % más de ataque y la grama un 10 %: necesitas ambas.",
  "tactics.lesson.terrain.mech":
    "La mecanizada trepa, y ataca a 3 casillas. Ve hacia la montaña de 7,2: el bosque le quitaría un 10 %.",
  "tactics.lesson.terrain.tank":
    "La carretera no suma nada. Avanza por ella, para atacar el próximo turno desde la grama de 7,5.",
  "tactics.lesson.terrain.strike":
    "Elige una tropa y luego al enemigo: atacará desde la mejor casilla a su alcance. El número de encima es el daño.",
  "tactics.lesson.striking-back.title": "El contraataque",
  "tactics.lesson.striking-back.idea": "Quien sobrevive contraataca con la vida que le queda.",
  "tactics.lesson.striking-back.answer":
    "El tanque enemigo contraatacará, más flojo cuanta menos vida tenga. ¿Qué tropa tuya aguanta la primera respuesta?",
  "tactics.lesson.striking-back.forecast":
    "Señala el tanque y lee el pronóstico bajo el mapa: la infantería no sobreviviría. Manda primero tu tanque.",
  "tactics.lesson.striking-back.weakened":
    "Un tanque herido responde flojo, y uno destruido no responde. Cuando esté tocado, la infantería puede rematarlo.",
  "tactics.lesson.striking-back.again":
    "Otra vez: primero el tanque. Tus heridos también pegan menos, así que mira el pronóstico antes del último golpe.",
  "tactics.lesson.range.title": "Alcance",
  "tactics.lesson.range.idea": "Ataca desde donde el enemigo no te alcanza.",
  "tactics.lesson.range.look":
    "La mecanizada alcanza 3 casillas y el tanque 2, pero él se mueve antes de disparar. Elígelo para ver adónde llega.",
  "tactics.lesson.range.stripes":
    "No te pares en las rayas. Fuera de ellas hay dos casillas a 3 pasos del tanque: manda una mecanizada hacia cada una.",
  "tactics.lesson.range.patience":
    "No aceptes el primer disparo que se ofrezca. Las montañas de 7,1 y 7,7 son seguras, y están a dos movimientos.",
  "tactics.lesson.range.fire":
    "Dispara desde las montañas de 7,1 y 7,7. El tanque no puede contraatacar ni acercarse lo bastante.",
  "tactics.lesson.focus.title": "Fuego concentrado",
  "tactics.lesson.focus.idea": "Acaba con un enemigo antes de empezar con otro.",
  "tactics.lesson.focus.choose":
    "Un tanque aguanta tres golpes, y tienes tres. Solo uno de estos puede cruzar el río: dale los tres.",
  "tactics.lesson.focus.same":
    "Sigue con el mismo tanque. Si sobrevive herirá a una mecanizada, y herida pega demasiado poco.",
  "tactics.lesson.focus.other": "Ahora las tres contra el otro tanque, cada una desde la carretera y a 3 casillas.",
  "tactics.lesson.battle.title": "Una batalla entera",
  "tactics.lesson.battle.idea": "Júntalo todo contra un ejército mayor.",
  "tactics.lesson.battle.wait":
    "Son más, y vendrán a por ti. Quien golpea primero lleva ventaja: activa Amenazas y no pises las rayas.",
  "tactics.lesson.battle.artillery":
    "La artillería destruye un tanque a 6 casillas, pero cae con casi cualquier golpe. Mantenla fuera del alcance enemigo.",
  "tactics.lesson.battle.strike":
    "Dispara primero con lo que no recibe respuesta. Luego remata a los más cercanos, desde el mejor terreno.",
  "tactics.lesson.battle.finish": "Solo queda uno. Acércate y remátalo.",

  "tactics.stat.rounds": "Rondas",
  "tactics.stat.damage-dealt": "Daño infligido",
  "tactics.stat.troops-destroyed": "Tropas destruidas",
  "tactics.stat.best-blow": "Mejor golpe",
  "tactics.stat.life-left": "Vida restante",
  "tactics.report.army": "Árbol de búsqueda del ejército de {name}",
  "tactics.report.layers": "Lista circular de capas",
  "tactics.report.merged": "Todas las capas",
  "tactics.report.functional": "{layers}: mapa del terreno (vista funcional)",
  "tactics.report.top": "Cima del árbol de búsqueda del ejército de {name}",
  "tactics.report.window": "{layers}, desde {corner}",
  "tactics.report.logical": "{layers}: matriz dispersa (vista lógica)",

  "tactics.form.map": "Campo de batalla",
  "tactics.form.size": "{width}×{height} · {troops} por bando",
  "tactics.form.any": "Por sorteo",
  "tactics.form.own": "Archivos .map y .army",
  "tactics.form.saved": "Mapa",
  "tactics.form.nothing": "Nada todavía",
  "tactics.form.load-map": "Cargar archivos .map",
  "tactics.form.save": "Guardar",
  "tactics.form.layer": "Capa {layer}",
  "tactics.form.by-terrain": "Cada terreno en su capa",
  "tactics.form.remove": "Quitar {file}",
  "tactics.form.army": "Ejército del jugador {player}",
  "tactics.form.format":
    "Un mapa tiene líneas como 3,4;grama y un ejército líneas como 3,4,1;tanque, en español o en inglés.",
  "tactics.form.more-saved": "Más campos de batalla guardados",
  "tactics.form.gone": "El campo de batalla elegido ya no existe.",
  "tactics.summary.battlefield": "Campo de un jugador",
  "tactics.gallery": "Campos de batalla",
  "tactics.gallery.make": "Dibuja un campo de batalla",
  "tactics.gallery.size": "{width}×{height} · {first} contra {second}",
  "tactics.form.incomplete": "Tu campo de batalla necesita un mapa y un ejército para cada jugador.",
  "tactics.form.turn_seconds": "Tiempo por turno",
  "tactics.form.max_rounds": "Duración de la partida",
  "tactics.form.none": "Sin límite",
  "tactics.form.usual": "Lo habitual en las puntuables",
  "tactics.form.take_back": "Se pueden deshacer movimientos",
  "tactics.form.quiet_limit": "Terminar tras 30 rondas sin daño",
  "tactics.form.rated-daily":
    "Una partida puntuable suele tener 60 rondas. Los movimientos no se deshacen y se sortea quién empieza.",
  "tactics.form.rated":
    "Una partida puntuable suele tener 3 minutos por turno y 60 rondas. No se deshace nada, y se sortea quién empieza.",
  "tactics.form.readings": "Otras lecturas de las reglas, para evaluadores",
  "tactics.summary.clock": "{time} por turno",
  "tactics.summary.moves-stand": "Sin deshacer",
  "tactics.summary.readings": "Lecturas inusuales",
  "tactics.reading.bonus": "El bonus viene de la casilla del",
  "tactics.reading.bonus.striker": "Atacante",
  "tactics.reading.bonus.target": "Objetivo",
  "tactics.reading.rounding": "El daño se redondea",
  "tactics.reading.rounding.down": "Hacia abajo",
  "tactics.reading.rounding.nearest": "Al más cercano",
  "tactics.reading.rounding.up": "Hacia arriba",
  "tactics.reading.rounding.exact": "No se redondea",
  "tactics.reading.directions": "Direcciones",
  "tactics.reading.directions.four": "Cuatro",
  "tactics.reading.directions.eight": "Ocho",
  "tactics.reading.visits": "Una visita cuenta al",
  "tactics.reading.visits.stopping": "Detenerse",
  "tactics.reading.visits.passing": "Pasar también",
  "tactics.reading.deletion": "Un nodo eliminado se sustituye por su",
  "tactics.reading.deletion.successor": "Sucesor",
  "tactics.reading.deletion.predecessor": "Predecesor",
  "tactics.reading.range": "Una tropa ataca",
  "tactics.reading.range.around": "A su alrededor",
  "tactics.reading.range.straight": "Solo en su fila o columna",

  "tactics.page.editor": "Editor de mapas",
  "tactics.editor.board": "Campo de batalla. Las flechas mueven el cursor, e Intro pinta o coloca una tropa.",
  "tactics.editor.name": "Nombre",
  "tactics.editor.untitled": "Mi campo de batalla",
  "tactics.editor.undo": "Deshacer",
  "tactics.editor.redo": "Rehacer",
  "tactics.editor.tool.brush": "Pincel",
  "tactics.editor.tool.box": "Rectángulo",
  "tactics.editor.tool.fill": "Rellenar",
  "tactics.editor.tool.pan": "Mover la vista",
  "tactics.editor.terrain": "Terreno",
  "tactics.editor.erase": "Borrar",
  "tactics.editor.troops": "Tropas",
  "tactics.editor.player": "Jugador {player}",
  "tactics.editor.dismiss": "Quitar",
  "tactics.editor.remove": "Quitar {troop}",
  "tactics.editor.layer": "Pintar en",
  "tactics.editor.alone": "Ver solo esta capa",
  "tactics.editor.mirror": "Espejo",
  "tactics.editor.mirror.none": "No",
  "tactics.editor.mirror.across": "Izquierda y derecha",
  "tactics.editor.mirror.down": "Arriba y abajo",
  "tactics.editor.mirror.turn": "Media vuelta",
  "tactics.editor.mirror-now": "Reflejar ahora",
  "tactics.editor.mirror-hint": "Copia la mitad y el ejército del jugador 1 sobre el otro lado.",
  "tactics.editor.width": "Ancho",
  "tactics.editor.height": "Alto",
  "tactics.editor.on-layer": "{terrain} en la capa {layer}",
  "tactics.editor.troop-of": "{troop} del jugador {player}",
  "tactics.editor.incomplete": "Coloca una tropa para cada jugador.",
  "tactics.editor.checking": "Comprobando…",
  "tactics.editor.ready": "Listo para jugar",
  "tactics.editor.warnings": { one: "Jugable, con {count} aviso", other: "Jugable, con {count} avisos" },
  "tactics.editor.faults": { one: "{count} error por corregir", other: "{count} errores por corregir" },
  "tactics.editor.open": "Abrir",
  "tactics.editor.blank": "En blanco",
  "tactics.editor.start-from": "Partir de",
  "tactics.editor.saved": "Campos de batalla guardados",
  "tactics.editor.files": "Archivos",
  "tactics.editor.loaded": "Se ha cargado {name}.",
  "tactics.editor.opened": "Se ha abierto {name}. Deshacer recupera lo que había.",
  "tactics.editor.delete": "Eliminar {name}",
  "tactics.editor.delete-sure": "Sus enlaces dejarán de funcionar.",
  "tactics.editor.not-one": "Ese enlace no lleva a un campo de batalla.",
  "tactics.editor.export": "Exportar",
  "tactics.editor.export-all": "Descargar todo",
  "tactics.editor.export-layers": "Un archivo con el número de una capa en su nombre vuelve a esa capa al cargarlo.",
  "tactics.editor.share": "Guardar y compartir",
  "tactics.editor.link": "Enlace a este campo de batalla",
  "tactics.editor.share-hint":
    "Guardado: lo encontrarás en Abrir y al preparar una mesa. Quien siga el enlace recibe una copia para jugar o cambiar.",
  "tactics.editor.play": "Jugar",
  "tactics.editor.play.bot": "Contra la máquina",
  "tactics.editor.play.me": "Los dos bandos en este dispositivo",
  "tactics.editor.play.open": "Con un amigo, por enlace",
  "tactics.editor.keys": "Teclas",
  "tactics.editor.help": `
Arrastra una tropa para moverla. Con un espejo activo, todo lo que hagas se repite en el otro lado.

| Tecla | Acción |
| Flechas | Mover el cursor por el mapa; con Mayús, pintar al pasar |
| Intro | Pintar, colocar una tropa o fijar una esquina de un rectángulo |
| 1 a 5, E | Elegir un terreno, o borrar |
| T, P, X | Siguiente tipo de tropa, otro jugador, quitar tropas |
| B, R, F, V | Pincel, rectángulo, rellenar, mover la vista |
| Ctrl+Z, Ctrl+Y | Deshacer, rehacer |
| +, −, 0 | Acercar, alejar, verlo todo |`,

  "tactics.page.compare": "Revisa tus grafos",
  "tactics.compare.load": "Añadir archivos y grafos",
  "tactics.compare.used": "Se usan como",
  "tactics.compare.clear": "Quitar todos",
  "tactics.compare.use.map": "Mapa",
  "tactics.compare.use.orders": "Órdenes",
  "tactics.compare.use.exam": "Pasos de un examen",
  "tactics.compare.use.drawing": "Grafo (DOT)",
  "tactics.compare.use.unused": "No se usa",
  "tactics.compare.why.not-text": "No es texto. Da cada grafo como DOT y descomprime los archivos comprimidos.",
  "tactics.compare.why.unknown": "No parece un mapa, un ejército, órdenes ni DOT.",
  "tactics.compare.why.copy": "Es igual que otro archivo.",
  "tactics.compare.why.spare": "Se usa otro archivo en su lugar.",
  "tactics.compare.layer-of": "Capa de {file}",
  "tactics.compare.by-terrain": "Por terreno",
  "tactics.compare.missing": "Todavía falta",
  "tactics.compare.warnings": { one: "{count} aviso sobre los archivos", other: "{count} avisos sobre los archivos" },
  "tactics.compare.tally": "Grafos correctos: {right} de {total}",
  "tactics.compare.no-orders":
    "Sin órdenes, cada grafo se compara con el inicio de la partida. Si jugaste alguna, añádelas.",
  "tactics.compare.verdict.right": "Correcto",
  "tactics.compare.verdict.wrong": "Incorrecto",
  "tactics.compare.verdict.unclear": "Dudoso",
  "tactics.compare.tree": "Árbol del ejército del jugador {player}",
  "tactics.compare.not-shown": "Se pide, pero no aparece: {fields}",
  "tactics.compare.readings.usual": "Revisado con las lecturas habituales de las reglas",
  "tactics.compare.readings.other": "Revisado con otras lecturas válidas de las reglas",
  "tactics.compare.field.id": "id",
  "tactics.compare.field.x": "x",
  "tactics.compare.field.y": "y",
  "tactics.compare.field.life": "vida",
  "tactics.compare.field.movement": "movimiento",
  "tactics.compare.field.attack": "ataque",
  "tactics.compare.field.range": "alcance",
  "tactics.compare.field.counter": "contador de visitas",
  "tactics.compare.field.terrain": "terreno",
  "tactics.compare.field.headers": "cabeceras de filas y columnas",
  "tactics.compare.after": "Órdenes jugadas (de {orders})",
  "tactics.compare.find": "Buscar el momento",
  "tactics.compare.forget": "Olvidar el momento elegido",
  "tactics.compare.more": { one: "{count} diferencia más", other: "{count} diferencias más" },
  "tactics.compare.picture": "Abrir la imagen",
  "tactics.compare.marked": "{file} junto al grafo correcto, con las diferencias marcadas",
  "tactics.compare.guide": `
    **Mira lo que verá quien califica, antes de entregar.** No necesitas cuenta, y tus archivos no se guardan.

    # Añádelos todos a la vez
    - Los **mapas** y los dos **ejércitos** que cargó tu programa.
    - Las **órdenes** que jugaste, si las hay, una por línea: \`mover 4 2,13\`, \`atacar 4 6\`, \`esperar 4\` o \`fin\`.
    - Los **grafos** que escribió tu programa: el texto DOT para Graphviz, no las imágenes. Se revisan árboles de
      búsqueda, matrices dispersas y la lista circular de capas.

    Para un examen, añade también su \`orders.txt\` y su \`exam.json\`, si te los dieron, y nombra cada grafo como dice
    la hoja. Tras corregir tu programa, añade el grafo nuevo: sustituye al del mismo nombre.`,

  "tactics.rules.turn": `
**Destruye todas las tropas enemigas.** No hay dados: antes de atacar ves exactamente lo que pasará.

# Tu turno
- Cada tropa puede **moverse** una vez y luego **atacar** a un enemigo a su alcance, o esperar. Da las órdenes como
  prefieras y termina el turno cuando quieras.
- Cada paso va arriba, abajo, a la izquierda o a la derecha, por terreno que la tropa pueda pisar. Las tropas se
  cruzan entre sí, pero solo paran en una casilla libre.
- El alcance también se cuenta en pasos, por encima de lo que sea.`,
  "tactics.rules.damage": `
# Daño
Una tropa inflige su **ataque**, multiplicado por la fracción de **vida** que le queda, con el **bonus** de la casilla
en la que está. El daño se redondea hacia abajo, y es al menos 1.

Un defensor que sobrevive **contraataca** del mismo modo, si tiene al atacante a su alcance. Así que golpea primero, y
desde donde no puedan responderte.`,
  "tactics.rules.rest": `
# Otros finales
Puedes rendirte u ofrecer un empate. Tras la última ronda, o tras 30 rondas sin daño, gana quien sume más vida. En una
partida amistosa puedes deshacer un movimiento hasta que pase otra cosa.

# Dar órdenes
Elige una tropa y luego una casilla marcada para moverla allí. Elige un objetivo para ir a la mejor casilla de tiro y
atacar; si quieres escoger tú la casilla, muévete antes. Con el dedo, toca una vez para ver el pronóstico y otra para
atacar. Elige un enemigo para ver dónde podría golpear.

| Tecla | Acción |
| Flechas | Mover el cursor por el mapa; más lejos con Mayús |
| Intro | Seleccionar, mover o atacar |
| N, A | Siguiente tropa habilitada, siguiente objetivo |
| W, U | Esperar, deshacer |
| T | Ver todas las amenazas enemigas |
| E | Terminar el turno |
| Esc | Soltar la tropa |
| +, −, 0 | Acercar, alejar, verlo todo |`,

  "tactics.refusal.already-moved": "La tropa {troop} ya se ha movido en este turno.",
  "tactics.refusal.already-offered": "Ya has ofrecido un empate.",
  "tactics.refusal.army-needed": "Un mapa propio necesita un archivo de ejército para el jugador {player}.",
  "tactics.refusal.ask-elsewhere": "Este servicio no responde a esa consulta. Pregunta a la propia partida.",
  "tactics.refusal.bad-limit": "La opción {option} debe ir de {min} a {max}.",
  "tactics.refusal.bad-terrain": "La tropa {troop} ({kind}) no puede entrar en {at} ({terrain}).",
  "tactics.refusal.cell-occupied": "Hay otra tropa en {at}.",
  "tactics.refusal.empty-window": "La ventana {window} queda fuera del mapa, que va de {min} a {max}.",
  "tactics.refusal.matrix-too-large":
    "Esta vista tiene {count} nodos, y solo se pueden dibujar {limit}. Pide una ventana, como {window}.",
  "tactics.refusal.moves-stand": "En esta partida no se pueden deshacer movimientos.",
  "tactics.refusal.no-draw-offer": "El otro jugador no ha ofrecido un empate.",
  "tactics.refusal.no-ground": "El mapa no tiene suelo en {at}.",
  "tactics.refusal.no-such-layer": "El mapa no tiene capa {layer}. Sus capas son {layers}.",
  "tactics.refusal.no-such-map": "No hay ningún mapa llamado {map}. Los mapas son {maps}.",
  "tactics.refusal.no-such-lesson": "No hay ninguna lección llamada {lesson}. Las lecciones son {lessons}.",
  "tactics.refusal.lesson-as-it-is":
    "Una lección no puede ser puntuable, ni jugarse en un torneo o por días, ni llevar otras opciones o archivos.",
  "tactics.refusal.no-such-player": "Indica qué ejército dibujar: el del jugador 1 o el del 2.",
  "tactics.refusal.no-such-root":
    "El jugador {player} no tiene una tropa {root} con vida desde la que dibujar el árbol.",
  "tactics.refusal.no-such-slot": "Tactics acepta archivos como map, army1 y army2, pero no como {slot}.",
  "tactics.refusal.no-such-troop": "El jugador {player} no tiene la tropa {troop}.",
  "tactics.refusal.no-way":
    "La tropa {troop} ({kind}) no llega a {at} en {movement} pasos por terreno que pueda pisar.",
  "tactics.refusal.not-in-line": "En esta partida, la tropa {troop} ({kind}) solo ataca en su fila o en su columna.",
  "tactics.refusal.nothing-to-take-back": "Un movimiento solo se puede deshacer hasta que pase otra cosa.",
  "tactics.refusal.out-of-range":
    "La tropa {troop} ({kind}) tiene un alcance de {range}, y su objetivo está a {distance}.",
  "tactics.refusal.too-far": "La tropa {troop} ({kind}) avanza como mucho {movement} pasos, y {at} está a {distance}.",
  "tactics.refusal.tree-too-large":
    "Este árbol tiene {count} nodos, y solo se pueden dibujar {limit}. Pide una parte: una profundidad, como {depth}, y una raíz.",
  "tactics.refusal.troop-spent": "La tropa {troop} está deshabilitada en este turno.",
  "tactics.refusal.unequal-armies": "Una partida puntuable necesita dos ejércitos con las mismas tropas.",
};
