//! Tactics' refusals.

warren_engine::reasons! {
    NO_SUCH_TROOP = "no-such-troop": "Player {player} has no troop {troop}.";
    SPENT = "troop-spent": "Troop {troop} is spent for this turn.";
    ALREADY_MOVED = "already-moved": "Troop {troop} has already moved in this turn.";
    NO_GROUND = "no-ground": "The map has no ground at {at}.";
    BAD_TERRAIN = "bad-terrain": "Troop {troop} ({kind}) cannot enter the {terrain} at {at}.";
    OCCUPIED = "cell-occupied": "Another troop stands on {at}.";
    TOO_FAR = "too-far": "Troop {troop} ({kind}) moves at most {movement} steps, and {at} is {distance} away.";
    NO_WAY = "no-way": "Troop {troop} ({kind}) has no way to {at} in {movement} steps over terrain that it may enter.";
    OUT_OF_RANGE = "out-of-range": "Troop {troop} ({kind}) has a range of {range}, and its target is {distance} away.";
    NOT_IN_LINE = "not-in-line": "In this match, troop {troop} ({kind}) strikes only along its own row or column.";
    MOVES_STAND = "moves-stand": "Moves cannot be taken back in this match.";
    NOTHING_TO_TAKE_BACK = "nothing-to-take-back": "A move can be taken back only until something else happens.";
    ALREADY_OFFERED = "already-offered": "You have already offered a draw.";
    NO_OFFER = "no-draw-offer": "The other player has not offered a draw.";
    NO_SUCH_MAP = "no-such-map": "There is no map called {map}. The maps are {maps}.";
    NO_SUCH_LESSON = "no-such-lesson": "There is no lesson called {lesson}. The lessons are {lessons}.";
    LESSON_AS_IT_IS = "lesson-as-it-is":
        "A lesson cannot be rated, played in a tournament or by the day, or given other options or files.";
    NO_SUCH_LAYER = "no-such-layer": "The map has no layer {layer}. Its layers are {layers}.";
    NO_SUCH_SLOT = "no-such-slot": "Tactics takes files as map, army1 and army2, and not as {slot}.";
    ARMY_NEEDED = "army-needed": "A map of your own needs an army file for player {player}.";
    UNEQUAL_ARMIES = "unequal-armies": "A rated match needs two armies of the same troops.";
    BAD_LIMIT = "bad-limit": "The option {option} must be from {min} to {max}.";
    ASK_ELSEWHERE = "ask-elsewhere": "This service does not answer that query. Ask the match itself.";
    NO_SUCH_PLAYER = "no-such-player": "Say whose army to draw: player 1 or player 2.";
    NO_SUCH_ROOT = "no-such-root": "Player {player} has no living troop {root} to draw the tree from.";
    EMPTY_WINDOW = "empty-window": "The window {window} is off the map, which goes from {min} to {max}.";
    MATRIX_TOO_LARGE = "matrix-too-large":
        "This view has {count} nodes, and at most {limit} can be drawn. Ask for a window of it, such as {window}.";
    TREE_TOO_LARGE = "tree-too-large":
        "This tree has {count} nodes, and at most {limit} can be drawn. Ask for a window of it: a depth, such as \
         {depth}, and a root to start from.";
}
