export default {
  "import.badge": "Importada",
  "import.checking": "Comprobando la partida…",
  "import.hint":
    "Mira una partida descargada de cualquier servidor de Warren. Se guardan tus 20 últimas, y ninguna cuenta para la puntuación.",
  "import.load": "Cargar el archivo de una partida",
  "import.none": "No has importado ninguna partida.",
  "matches.imported": "Importadas",

  "play-on.hint":
    "Empieza una partida nueva en este momento, con dados nuevos y sin relojes. No cuenta para la clasificación ni las estadísticas.",
  "play-on.level": "Bots en los demás asientos",
  "play-on.play": "Jugar",
  "play-on.seats": "¿En lugar de quién juegas?",
  "play-on.source": "Partida original",
  "play-on.title": "Seguir jugando desde aquí",

  "proof.checking": "Comprobando los dados…",
  "proof.details": "Detalles",
  "proof.false": "El registro no cumple las reglas",
  "proof.hash": "Hash de la semilla",
  "proof.hash-live":
    "El servidor queda comprometido con él. Revela la semilla al terminar la partida, y la repetición la comprueba.",
  "proof.hash-noted": "El hash que este navegador vio durante la partida",
  "proof.hash-seen": "Este navegador vio el mismo durante la partida.",
  "proof.hash-unseen": "Este navegador no vio jugar la partida. Quien la vio puede compararlo con el suyo.",
  "proof.imported":
    "Esta partida llegó como archivo. Concuerda con las reglas y con su propia semilla, lo que no demuestra dónde ni quién la jugó.",
  "proof.inherited":
    "Esta partida es la continuación de otra. Entradas tomadas de allí y comprobadas con su propia semilla: {inputs}. La semilla de abajo es la del resto.",
  "proof.no-numbers": "Ningún jugador aportó un número, así que los dados salieron solo de la semilla.",
  "proof.number": "Número de {name}",
  "proof.other-seed": "Esta no es la semilla prometida",
  "proof.recomputed":
    "El servidor ha vuelto a jugar la partida y ha obtenido los mismos sucesos. Entradas: {inputs}. Tiradas: {rolls}.",
  "proof.seed": "Semilla",
  "proof.sent-here": "Lo envió este navegador.",
  "proof.stirred": "Tiradas en las que influyó: {stirred} de {rolls}.",
  "proof.title": "Prueba de los dados",
  "proof.true": "Todas las tiradas cuadran",
  "proof.true-no-dice": "Todas las jugadas cuadran",
  "proof.unused": "Un número que envió este navegador no está en el registro",
  "proof.unused-hint": "Es lo normal si abriste antes la partida en otro dispositivo.",
  "proof.without-you": "Cuadra, pero sin el número de este navegador",
  "proof.yourself": "Compruébalo tú",
  "proof.yourself-hint": "Descarga la partida y ejecuta esto, y no tendrás que fiarte del servidor.",

  "replay.link": "Enlace a este momento",
  "replay.still-secret":
    "Un jugador de esta partida sigue en su torneo, así que lo que trajo se mantiene en secreto. Su vista, «Todo a la vista», la descarga y la comprobación de los dados se abrirán cuando termine.",

  "review.title": "Análisis",
  "review.of": "Análisis de {game}",
  "review.working": "Analizando la partida…",
  "review.graph": "Probabilidad de ganar",
  "review.turning-points": "Momentos clave",
  "review.everyone": "Todos",
  "review.played": "Jugado",
  "review.better": "Mejor",
  "review.loss": "Con lo que {name} podía ver, restó unos {points} puntos a su probabilidad de ganar.",
  "review.hindsight": "El tablero muestra este momento sin ocultar nada.",
  "review.flawless": "El análisis no encontró errores claros.",
  "review.flawless.one": "El análisis no encontró errores claros de {name}.",
  "review.hurried":
    "La partida es demasiado larga para analizarla entera. Decisiones analizadas: {judged} de {choices}.",
};
