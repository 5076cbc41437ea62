-- Notices that the notices service has yet to acknowledge, as JSON.
CREATE TABLE combat_notices (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL,
    posting TEXT NOT NULL
);
CREATE INDEX combat_notices_by_age ON combat_notices (at);

-- How many days a turn has. A live match has none.
ALTER TABLE combat_matches ADD COLUMN days BIGINT;

-- A banned player gives the match up.
ALTER TABLE combat_attendance ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
-- The keys of the notices about this match that the user has been given and that still hold, with spaces between them.
ALTER TABLE combat_attendance ADD COLUMN told TEXT NOT NULL DEFAULT '';
