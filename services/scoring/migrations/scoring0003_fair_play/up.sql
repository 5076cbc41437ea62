ALTER TABLE scoring_players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX scoring_banned_players ON scoring_players (user_id) WHERE banned;

ALTER TABLE scoring_results ADD COLUMN payouts TEXT NOT NULL DEFAULT '[]';

-- The matches played out against someone new. Every match that is already rated passes for one.
ALTER TABLE scoring_ratings ADD COLUMN opponents_met BIGINT NOT NULL DEFAULT 0;
UPDATE scoring_ratings SET opponents_met = matches;
-- When the allowance of wins over newcomers is whole again.
ALTER TABLE scoring_ratings ADD COLUMN newcomers_full_at BIGINT NOT NULL DEFAULT 0;

-- Two players' rated matches of a game. Each of the two has a row.
CREATE TABLE scoring_pairs (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    -- When their allowance of matches is whole again.
    full_at BIGINT NOT NULL,
    -- Whether they have played a match out.
    met BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, game, opponent)
);

-- The matches that moved each rating.
CREATE TABLE scoring_rated_history (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (user_id, game, ended_at, match_id)
);
INSERT INTO scoring_rated_history (user_id, game, ended_at, match_id)
SELECT history.user_id, ratings.game, history.ended_at, history.match_id
FROM scoring_history history
JOIN scoring_results results ON results.match_id = history.match_id
JOIN scoring_ratings ratings ON ratings.user_id = history.user_id
WHERE results.rating_changes <> '[]' AND history.match_id LIKE (ratings.game || '-%');

-- The matches that two users played together, rated or not. Each of the two has a row.
CREATE TABLE scoring_shared_history (
    user_id TEXT NOT NULL,
    opponent TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (user_id, opponent, ended_at, match_id)
);
CREATE INDEX scoring_history_by_match ON scoring_history (match_id);
INSERT INTO scoring_shared_history (user_id, opponent, ended_at, match_id)
SELECT mine.user_id, theirs.user_id, mine.ended_at, mine.match_id
FROM scoring_history mine
JOIN scoring_history theirs ON theirs.match_id = mine.match_id AND theirs.user_id <> mine.user_id;
DROP INDEX scoring_history_by_match;
