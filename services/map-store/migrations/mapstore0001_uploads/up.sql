CREATE TABLE map_uploads (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    saved BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    item TEXT NOT NULL,
    warnings TEXT NOT NULL,
    content TEXT NOT NULL,
    summary TEXT NOT NULL
);
CREATE INDEX map_uploads_by_owner ON map_uploads (owner, saved, created_at);
CREATE INDEX map_uploads_by_age ON map_uploads (saved, created_at, bytes);
