//! Invasion's refusals.

warren_engine::reasons! {
    OPTION_RANGE = "option-out-of-range": "The option {option} can be at most {max}.";
    UNFIT_BOARD = "unfit-board": "That board cannot be played: {cause}.";
    SMALL_BOARD = "board-too-small": "The board has {territories} territories, too few for {players} players.";
    CHOOSE_COLOUR = "choose-colour": "Choose your colour first.";
    PLACE_FIRST = "place-first": "Place all your armies first.";
    DEFEND_FIRST = "defend-first": "Choose how many dice to defend with.";
    TRADE_FIRST = "trade-first": "Your hand is full. Trade a set of cards first.";
    MOVE_IN_FIRST = "move-in-first": "First choose how many more armies move in.";
    ATTACK_OR_MOVE = "attack-or-move": "Now you can attack, fortify or end your turn.";
    COLOUR_TAKEN = "colour-taken": "Another player has that colour.";
    NO_SUCH_TERRITORY = "no-such-territory": "The board has no territory number {territory}.";
    NOT_YOURS = "not-your-territory": "{territory} is not yours.";
    PLACE_COUNT = "place-count": "You can place from 1 to {max} armies.";
    CARDS_NOT_HELD = "cards-not-held": "You do not hold those cards.";
    NOT_A_SET = "not-a-set": "A set is three cards alike, or one of each kind. A wild card stands for any.";
    NO_BORDER = "no-border": "No border leads from {from} to {to}.";
    OWN_TERRITORY = "own-territory": "{territory} is yours already.";
    LAST_ARMY = "last-army": "The last army in {territory} must stay there.";
    ATTACK_COUNT = "attack-count": "{territory} can attack with 1 to {max} armies.";
    KEEP_COUNT = "keep-count": "An assault from {territory} can keep back from 1 to {max} armies.";
    DEFEND_COUNT = "defend-count": "You can defend with 1 or 2 dice.";
    MOVE_IN_COUNT = "move-in-count": "From 0 to {max} more armies can move in.";
    NO_ASKING = "no-asking": "By the day, no defender is asked. Defend with the most dice, or with one.";
    NO_PATH = "no-path": "No path through your own territories leads from {from} to {to}.";
    MOVE_COUNT = "move-count": "You can move from 1 to {max} armies out of {territory}.";
    ALREADY_OUT = "already-out": "You are out of this match.";
}
