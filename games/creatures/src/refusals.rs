//! Creatures' refusals.

warren_engine::reasons! {
    NO_SUCH_MOVE = "no-such-move": "{creature} has no such move.";
    CANNOT_SWITCH = "cannot-switch": "Only an able creature on your bench can take the field.";
    LOCKED_IN = "locked-in": "{creature} can only use {move} now.";
    TRAPPED = "trapped": "{creature} cannot be switched out now.";
    SEND_IN_FIRST = "send-in-first": "First choose a creature to send in.";
    BAD_TEAM = "bad-team": "The team of player {player} cannot play: {cause}.";
    BAD_OPTION = "bad-option": "The option {option} runs from {min} to {max}.";
}
