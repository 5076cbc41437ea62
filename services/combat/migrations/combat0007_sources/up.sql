-- The matches that were played on from another. Each has its own copy of the other's log, so it outlives its source.
CREATE TABLE combat_sources (
    match_id TEXT NOT NULL PRIMARY KEY,
    source TEXT NOT NULL,
    -- The number of the source's last event that was copied, in hindsight.
    event BIGINT NOT NULL,
    -- About how much room the copy takes.
    bytes BIGINT NOT NULL
);
