-- Copies of a tournament's uploads, by slot, as JSON. They are apart from its state, which every listing reads.
CREATE TABLE lobby_tournament_uploads (
    tournament_id TEXT PRIMARY KEY NOT NULL REFERENCES lobby_tournaments (id) ON DELETE CASCADE,
    content TEXT NOT NULL
);

-- A tournament that has not started is due at its start time, on the wall clock, and without one never.
UPDATE lobby_tournaments SET due_at = 9223372036854775807 WHERE stage = 'gathering';
