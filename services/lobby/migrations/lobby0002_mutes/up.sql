CREATE TABLE lobby_mutes (
    user_id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    muted_at BIGINT NOT NULL
);
