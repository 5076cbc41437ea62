-- Each game's clock, on which all deadlines of its matches are set. It runs only while moves can be made.
CREATE TABLE combat_clocks (
    game TEXT NOT NULL PRIMARY KEY,
    -- How often it has been set back, to give back time that our own trouble took.
    setbacks BIGINT NOT NULL,
    -- Its reading at the last pulse, and at the end of the last outage.
    pulsed BIGINT NOT NULL,
    resumed BIGINT NOT NULL
);
-- It goes on from the wall clock's time at the last pulse, so logged deadlines keep their meaning.
INSERT INTO combat_clocks SELECT game, 0, at, since FROM combat_pulses;
DROP TABLE combat_pulses;

-- "Look at this match by then." A match's earliest row is never later than its next deadline. Whoever brings a deadline
-- forward only adds a row, and so waits for nobody; the sweep replaces the rows that it has read with one.
CREATE TABLE combat_deadlines (
    match_id TEXT NOT NULL,
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    due BIGINT NOT NULL,
    -- The user whose arrival this tells of. They may have left again by the time that it is read.
    arrived TEXT,
    -- Rows for comings and goings queue apart, so that no number of them holds up a clock.
    for_presence BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (match_id, id)
);
INSERT INTO combat_deadlines (match_id, id, game, due)
SELECT * FROM (
    SELECT id AS match_id, 0 AS id, game,
        (SELECT due FROM combat_log WHERE match_id = combat_matches.id ORDER BY number DESC LIMIT 1) AS due
    FROM combat_matches WHERE ended_at IS NULL
) AS heads WHERE due IS NOT NULL;
CREATE INDEX combat_deadlines_by_time ON combat_deadlines (game, for_presence, due);

CREATE TABLE combat_gateways (
    lease TEXT NOT NULL PRIMARY KEY,
    number BIGINT NOT NULL
);
CREATE TABLE combat_presence (
    user_id TEXT NOT NULL,
    lease TEXT NOT NULL,
    PRIMARY KEY (user_id, lease)
);
CREATE INDEX combat_presence_by_lease ON combat_presence (lease);

-- The people whom each unfinished match depends on, and since when on its game's clock each has had no connection.
CREATE TABLE combat_attendance (
    match_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    away_since BIGINT,
    PRIMARY KEY (match_id, user_id)
);
INSERT INTO combat_attendance (match_id, user_id, game)
SELECT DISTINCT id, user_id, game FROM combat_matches JOIN combat_seats ON match_id = id
WHERE ended_at IS NULL AND user_id IS NOT NULL;
CREATE INDEX combat_attendance_by_user ON combat_attendance (user_id);

-- As JSON. A match that the lobby has yet to hand over has none.
ALTER TABLE combat_matches ADD COLUMN absence_rules TEXT;
ALTER TABLE combat_seats ADD COLUMN forfeited BOOLEAN NOT NULL DEFAULT FALSE;

-- Each set-up once. An origin with a hash has `null` for its own.
CREATE TABLE combat_setups (
    hash TEXT NOT NULL PRIMARY KEY,
    body TEXT NOT NULL
);
ALTER TABLE combat_origins ADD COLUMN hash TEXT;
CREATE INDEX combat_origins_by_hash ON combat_origins (hash);

-- Every list of matches is read from an index, newest first.
ALTER TABLE combat_seats ADD COLUMN started_at BIGINT;
DROP INDEX combat_seats_by_user;
UPDATE combat_seats SET started_at = (SELECT started_at FROM combat_matches WHERE id = match_id);
CREATE INDEX combat_seats_by_user ON combat_seats (user_id, started_at);
DROP INDEX combat_matches_live;
DROP INDEX combat_matches_by_age;
CREATE INDEX combat_matches_live ON combat_matches (visibility, started_at) WHERE ended_at IS NULL;
CREATE INDEX combat_matches_over ON combat_matches (visibility, started_at) WHERE ended_at IS NOT NULL;
CREATE INDEX combat_matches_by_end ON combat_matches (ended_at) WHERE ended_at IS NOT NULL;
