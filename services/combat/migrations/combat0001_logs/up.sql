CREATE TABLE combat_matches (
    id TEXT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    visibility TEXT NOT NULL,
    rated BOOLEAN NOT NULL,
    strict BOOLEAN NOT NULL,
    started_at BIGINT NOT NULL,
    -- Set just after the last input is logged; the log, not this, says whether a match is over.
    ended_at BIGINT
);
CREATE INDEX combat_matches_live ON combat_matches (game) WHERE ended_at IS NULL;
CREATE INDEX combat_matches_by_age ON combat_matches (started_at);

-- Apart from the match, because a set-up may be megabytes.
CREATE TABLE combat_origins (
    match_id TEXT NOT NULL PRIMARY KEY,
    seed TEXT NOT NULL,
    origin TEXT NOT NULL
);

CREATE TABLE combat_seats (
    match_id TEXT NOT NULL,
    seat BIGINT NOT NULL,
    user_id TEXT,
    name TEXT,
    bot TEXT,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX combat_seats_by_user ON combat_seats (user_id);

-- The key settles every race: of two replicas that decide on one state, one inserts and the other reloads.
CREATE TABLE combat_log (
    match_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    entry TEXT NOT NULL,
    -- For a player's command: who sent it, its id, and the reply that a repeat gets.
    sender TEXT,
    command BIGINT,
    seq BIGINT,
    -- What the match waits for after this input, and when it next needs attention.
    agenda TEXT NOT NULL,
    at BIGINT NOT NULL,
    due BIGINT,
    PRIMARY KEY (match_id, number)
);

CREATE TABLE combat_snapshots (
    match_id TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL
);

-- Matches that were played elsewhere: who brought each, and the room that it takes.
CREATE TABLE combat_imports (
    match_id TEXT NOT NULL PRIMARY KEY,
    user_id TEXT NOT NULL,
    bytes BIGINT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX combat_imports_by_user ON combat_imports (user_id);

CREATE TABLE combat_pulses (
    game TEXT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL,
    since BIGINT NOT NULL
);

-- Services that have yet to acknowledge the end of a match.
CREATE TABLE combat_outbox (
    listener TEXT NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (listener, match_id)
);
