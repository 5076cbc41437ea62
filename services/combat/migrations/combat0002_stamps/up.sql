-- A random number that tells this input from any other that has had its number, before the database went back in time.
-- An input is stored only if the one before it has the stamp that it was decided on.
ALTER TABLE combat_log ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;

-- Inputs that came after a hole in a log, set aside when its match was ended. Warren does not read them.
CREATE TABLE combat_orphans (
    match_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    entry TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX combat_orphans_by_match ON combat_orphans (match_id);
