export default {
  "forfeit.absence": "{name} stayed away.",
  "forfeit.claim": "{name} was away, and the match was claimed.",
  "forfeit.time": "{name} ran out of time.",
  "rating.fair": "Five matches against one opponent count, then one a day; so do wins over newcomers.",
  "rating.graph": "The rating went from {from} to {to}",
  "rating.provisional": "Provisional rating",
  "rating.question-mark": "A rating has a question mark until five matches have counted.",
  "rating.yours": "Your rating:",
  "reduced.newcomer":
    "A result against a newcomer did not count: five wins or draws against newcomers do, then one a day. A newcomer has not yet played a full match against three opponents.",
  "reduced.partly": "Counted in part.",
  "reduced.repeat":
    "The result between players who have played each other this often did not count. Five of their matches do, then one a day.",
  "reduced.wholly": "Did not count.",
  "versus.draws": "Drawn",
  "versus.game": "Game",
  "versus.losses": "Lost",
  "versus.title": "You against {name}",
  "versus.wins": "Won",
  "void.title": "Void",
  "void.why": "It was given up before two players had played, so it counts for nothing.",
};
