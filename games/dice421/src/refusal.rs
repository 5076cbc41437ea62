//! 421's refusals.

warren_engine::reasons! {
    ROLL_FIRST = "roll-first": "Roll all three dice first.";
    ALREADY_ROLLED = "already-rolled": "You have rolled. Choose the dice to keep, and reroll the others.";
    NOTHING_THROWN = "nothing-thrown": "A reroll throws at least one die.";
    MUST_REROLL = "must-reroll": "The starter rolled {throws} times, so you must too.";
    ALREADY_LEFT = "already-left": "That player has already left.";
    WINS_RANGE = "wins-range": "A match is played to between 1 and {max} wins.";
}
