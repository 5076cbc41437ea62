export default {
  "forfeit.absence": "{name} no volvió.",
  "forfeit.claim": "{name} no estaba, y se reclamó la partida.",
  "forfeit.time": "A {name} se le acabó el tiempo.",
  "rating.fair":
    "Cuentan cinco partidas contra un mismo rival, y luego una al día; lo mismo vale para las victorias sobre recién llegados.",
  "rating.graph": "El rating pasó de {from} a {to}",
  "rating.provisional": "Rating provisional",
  "rating.question-mark": "Un rating lleva un signo de interrogación hasta que cuentan cinco partidas.",
  "rating.yours": "Tu rating:",
  "reduced.newcomer":
    "Un resultado contra un recién llegado no contó: cuentan cinco victorias o empates contra recién llegados, y luego uno al día. Un recién llegado aún no ha jugado una partida completa contra tres rivales.",
  "reduced.partly": "Contó en parte.",
  "reduced.repeat":
    "El resultado entre jugadores que se han enfrentado tan a menudo no contó. Cuentan cinco de sus partidas, y luego una al día.",
  "reduced.wholly": "No contó.",
  "versus.draws": "Empates",
  "versus.game": "Juego",
  "versus.losses": "Derrotas",
  "versus.title": "Tú contra {name}",
  "versus.wins": "Victorias",
  "void.title": "Anulada",
  "void.why": "Se abandonó antes de que jugaran dos jugadores, así que no cuenta.",
};
