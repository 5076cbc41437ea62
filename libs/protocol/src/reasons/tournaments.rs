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
}
