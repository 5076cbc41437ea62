//! Castles' refusals.

warren_engine::reasons! {
    NOBODY_THERE = "nobody-there": "You have nobody in that zone.";
    NOT_NEIGHBOURS = "not-neighbours": "People move one zone at a time: north, south, east or west.";
    NOBODY_CHOSEN = "nobody-chosen": "Choose at least one person.";
    TOO_FEW_PEOPLE = "too-few-people": "You do not have that many people there without orders.";
    STILL_RESTING = "still-resting": "Some of them have just arrived, and are still resting.";
    TOO_FEW_GOODS = "too-few-goods": "You do not have enough {resource} in that zone.";
    TOO_FEW_COMMONERS = "too-few-commoners": "Only commoners can be trained, and you have too few there.";
    NO_CASTLE = "no-castle": "People are trained only in a zone with a castle.";
    NOT_A_TRADE = "not-a-trade": "Commoners are born. Train workers, attackers or defenders.";
    ALREADY_OUT = "already-out": "That player is already out.";
    NUMBER_RANGE = "number-range": "{name} must be between {min} and {max}.";
    BOARD_TOO_SMALL = "board-too-small": "A board of {zones} zones has no room for {players} players.";
    BAD_BOARD = "bad-board": "The board needs deposits for each zone, and a zone of its own for each player.";
}
