-- Kept as tables are: whole, as JSON, beside copies of what is searched by.
CREATE TABLE lobby_tournaments (
    id TEXT PRIMARY KEY NOT NULL,
    origin TEXT NOT NULL UNIQUE,
    version BIGINT NOT NULL,
    stage TEXT NOT NULL,
    host TEXT NOT NULL,
    listed BOOLEAN NOT NULL,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX lobby_tournaments_by_stage ON lobby_tournaments (stage, due_at);
CREATE INDEX lobby_tournaments_by_host ON lobby_tournaments (host, stage);

-- Everyone whom a tournament names.
CREATE TABLE lobby_entries (
    tournament_id TEXT NOT NULL REFERENCES lobby_tournaments (id) ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    -- Whether they may still have a match to play in it.
    running BOOLEAN NOT NULL,
    pick TEXT,
    PRIMARY KEY (user_id, tournament_id)
);
CREATE INDEX lobby_entries_by_tournament ON lobby_entries (tournament_id);

-- Each user's latest search for a quick match. One that has ended stays a while, to turn late requests away.
CREATE TABLE lobby_searches (
    user_id TEXT PRIMARY KEY NOT NULL,
    -- The request that last changed it.
    sender TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- Bot accounts have ratings of their own, and so a queue of their own.
    bot BOOLEAN NOT NULL,
    -- The user, their rating and their pick, as JSON.
    seeker TEXT NOT NULL,
    waiting BOOLEAN NOT NULL,
    -- When the waiting began, or ended.
    changed_at BIGINT NOT NULL,
    -- Since when the user has had no connection.
    gone_at BIGINT,
    table_id TEXT
);
