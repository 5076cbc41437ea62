-- Names are kept here alone, so that a change of one touches one row.
CREATE TABLE scoring_players (
    user_id TEXT PRIMARY KEY NOT NULL,
    -- Absent once the account is deleted: the row then keeps a late result from bringing the name back.
    name TEXT,
    changed_at BIGINT NOT NULL
);

-- A match is counted by whoever adds its row here.
CREATE TABLE scoring_results (
    match_id TEXT PRIMARY KEY NOT NULL,
    ended TEXT NOT NULL,
    rating_changes TEXT NOT NULL
);

CREATE TABLE scoring_history (
    user_id TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id TEXT NOT NULL,
    listed BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, ended_at, match_id)
);
CREATE INDEX scoring_listed_history ON scoring_history (user_id, listed, ended_at, match_id);

-- The rest are running totals, so that no page has to add results up.

-- Over all of a player's matches of a game.
CREATE TABLE scoring_totals (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    totals TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
);

-- Over the rated ones.
CREATE TABLE scoring_ratings (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    matches BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    points BIGINT NOT NULL,
    skill DOUBLE PRECISION NOT NULL,
    uncertainty DOUBLE PRECISION NOT NULL,
    -- Bot accounts have leaderboards of their own.
    bot BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, game)
);
CREATE INDEX scoring_by_points ON scoring_ratings (game, bot, points, skill, user_id);
CREATE INDEX scoring_by_skill ON scoring_ratings (game, bot, skill, points, user_id);

-- Over everyone's matches of a game.
CREATE TABLE scoring_usage (
    game TEXT PRIMARY KEY NOT NULL,
    totals TEXT NOT NULL
);

CREATE TABLE scoring_days (
    -- Since 1970, in UTC.
    day BIGINT PRIMARY KEY NOT NULL,
    matches BIGINT NOT NULL
);
