//! Refusals about tournaments.

warren_engine::reasons! {
    NO_SUCH_TOURNAMENT = "no-such-tournament": "There is no such tournament. Its host may have called it off.";
    TOURNAMENT_NAME = "tournament-name": "A tournament's name has 1 to {max} characters.";
    TOURNAMENT_WAIT = "tournament-wait": "A match can wait for its players from 1 to {max} minutes.";
    TOURNAMENT_HOST = "tournament-host": "Only the host of the tournament can do that.";
    TOURNAMENT_STARTED = "tournament-started": "This tournament has already started.";
    TOURNAMENT_OVER = "tournament-over": "This tournament is over.";
    TOURNAMENT_FULL = "tournament-full": "This tournament has room for {limit} players.";
    TOURNAMENT_REMOVED = "tournament-removed": "The host has removed you from this tournament.";
    TOO_MANY_HOSTED = "too-many-hosted": "You already host {limit} unfinished tournaments. Finish one or call it off first.";
    TOO_MANY_ENTERED = "too-many-entered": "You are already in {limit} tournaments. Leave one first.";
    STILL_SECRET = "still-secret": "What a player brought to this match stays secret for as long as they are playing in its tournament.";
    NOT_CALLED = "not-called": "No match of this tournament is waiting for you.";
    TOURNAMENT_DESCRIPTION = "tournament-description": "A description has up to {max} characters and {lines} lines.";
    TOURNAMENT_START = "tournament-start": "The start must be in the future, and within {max} days.";
    ROUND_DAYS = "round-days": "A round can have from 1 to {max} days.";
    SWISS_ROUNDS = "swiss-rounds": "Only Swiss pairing takes a number of rounds, from 1 to {max}.";
    SWISS_PAIRS = "swiss-pairs": "Swiss pairing is for tables of two.";
    EXTENSION = "extension": "A deadline can be moved by 1 minute to {max} days at a time.";
    NO_DEADLINE = "no-deadline": "That round has no deadline to extend.";
    NO_WALKOVER = "no-walkover": "That match was not decided by a walkover.";
    WALKOVER_FINAL = "walkover-final": "That walkover cannot be undone, because a later match that depends on it has begun or been decided.";
    PLAYER_WITHDRAWN = "player-withdrawn": "That walkover cannot be undone, because too few of its players are still in the tournament.";
}
