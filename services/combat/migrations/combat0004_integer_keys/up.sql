-- A number stands for the match in each row of its log, and in the key. A new match draws one at random, so none is used
-- again after the database has gone back in time.
ALTER TABLE combat_matches ADD COLUMN log_id BIGINT NOT NULL DEFAULT 0;
UPDATE combat_matches SET log_id = numbered.number
FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY id) AS number FROM combat_matches) AS numbered
WHERE numbered.id = combat_matches.id;
CREATE UNIQUE INDEX combat_matches_by_log ON combat_matches (log_id);

-- The key settles every race: of two replicas that decide on one state, one inserts and the other reloads.
ALTER TABLE combat_log RENAME TO combat_old_log;
CREATE TABLE combat_log (
    log_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- A random number that tells this input from any other that has had its number, before the database went back in time.
    -- An input is stored only if the one before it has the stamp that it was decided on.
    stamp BIGINT NOT NULL,
    -- On the wall clock.
    at BIGINT NOT NULL,
    -- For a player's command: its id, the reply that a repeat gets, and who sent it, in full or as a digest.
    command BIGINT,
    seq BIGINT,
    sender TEXT,
    entry TEXT NOT NULL,
    -- What the match waits for after this input. Absent if that is as before.
    agenda TEXT,
    PRIMARY KEY (log_id, number)
);
INSERT INTO combat_log
SELECT log_id, number, stamp, at, command, seq, sender, entry, agenda
FROM combat_old_log JOIN combat_matches ON id = match_id;
DROP TABLE combat_old_log;
