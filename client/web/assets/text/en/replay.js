export default {
  "import.badge": "Imported",
  "import.checking": "Checking the match…",
  "import.hint":
    "Watch a match that was downloaded from any Warren server. Your latest 20 are kept, and none counts towards any score.",
  "import.load": "Load a match file",
  "import.none": "You have imported no matches.",
  "matches.imported": "Imported",

  "play-on.hint":
    "A new match starts at this moment, with new dice and no clocks. It counts in no rating or statistics.",
  "play-on.level": "Bots in the other seats",
  "play-on.play": "Play",
  "play-on.seats": "Whose place do you take?",
  "play-on.source": "Original match",
  "play-on.title": "Play on from here",

  "proof.checking": "Checking the dice…",
  "proof.details": "Details",
  "proof.false": "The log is not true to the rules",
  "proof.hash": "Hash of the seed",
  "proof.hash-live": "The server is bound to this. It reveals the seed when the match ends, and the replay checks it.",
  "proof.hash-noted": "The hash that this browser saw during the match",
  "proof.hash-seen": "This browser saw the same during the match.",
  "proof.hash-unseen": "This browser did not see the match being played. Someone who did can compare it with theirs.",
  "proof.imported":
    "This match came as a file. It agrees with the rules and with its own seed, which does not show where or by whom it was played.",
  "proof.inherited":
    "This match was played on from another. Inputs taken from there, and checked against their own seed: {inputs}. The seed below is that of the rest.",
  "proof.no-numbers": "No player gave a number, so the dice came from the seed alone.",
  "proof.number": "Number from {name}",
  "proof.other-seed": "This is not the seed that was promised",
  "proof.recomputed":
    "The server has played the match again and got the same events. Inputs: {inputs}. Rolls: {rolls}.",
  "proof.seed": "Seed",
  "proof.sent-here": "This browser sent it.",
  "proof.stirred": "Rolls that it had a part in: {stirred} of {rolls}.",
  "proof.title": "Proof of the dice",
  "proof.true": "Every roll checks out",
  "proof.true-no-dice": "Every move checks out",
  "proof.unused": "A number that this browser sent is not in the log",
  "proof.unused-hint": "That is as it should be if you opened the match on another device first.",
  "proof.without-you": "It checks out, but without this browser's number",
  "proof.yourself": "Check it yourself",
  "proof.yourself-hint": "Download the match and run this, and you need not take the server's word.",

  "replay.link": "Link to this moment",
  "replay.still-secret":
    "A player of this match is still in its tournament, so what they brought stays secret. Their view, hindsight, the download and the check of the dice open once they have finished.",

  "review.title": "Review",
  "review.of": "Review of {game}",
  "review.working": "Looking the match over…",
  "review.graph": "Chance of winning",
  "review.turning-points": "Turning points",
  "review.everyone": "Everyone",
  "review.played": "Played",
  "review.better": "Better",
  "review.loss": "By what {name} could see, this cut the chance of winning by about {points} points.",
  "review.hindsight": "The board shows this moment with nothing hidden.",
  "review.flawless": "The review found no clear mistake.",
  "review.flawless.one": "The review found no clear mistake by {name}.",
  "review.hurried": "The match was too long to judge in full. Choices judged: {judged} of {choices}.",
};
