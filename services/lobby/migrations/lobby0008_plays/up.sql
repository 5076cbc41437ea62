-- An outbox: the matches that have started with an upload, until the gallery has been told.
CREATE TABLE lobby_plays (
    match_id TEXT NOT NULL,
    content TEXT NOT NULL,
    -- The service that keeps the upload.
    recipient TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, content)
);
CREATE INDEX lobby_plays_by_recipient ON lobby_plays (recipient, started_at);
