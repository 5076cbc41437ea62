-- An entry's content is a row of army_uploads with the same id, whose owner is "gallery." and the author's id.
CREATE TABLE army_entries (
    id TEXT PRIMARY KEY NOT NULL REFERENCES army_uploads (id) ON DELETE CASCADE,
    -- The author's own upload, which may since have been deleted.
    source TEXT NOT NULL UNIQUE,
    author TEXT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The name as it is searched.
    folded TEXT NOT NULL,
    published_at BIGINT NOT NULL,
    plays BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    preview TEXT NOT NULL
);
CREATE INDEX army_entries_by_plays ON army_entries (kind, plays, published_at, id);
CREATE INDEX army_entries_by_age ON army_entries (kind, published_at, id);
CREATE INDEX army_entries_by_author ON army_entries (author);

-- Registered users, as accounts last told of them in the request (sender, number).
CREATE TABLE army_authors (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    banned BOOLEAN NOT NULL,
    sender TEXT NOT NULL,
    number BIGINT NOT NULL
);

-- What admins have removed.
CREATE TABLE army_removals (
    fingerprint TEXT PRIMARY KEY NOT NULL
);

-- The matches that were counted lately, so that a repeat is not.
CREATE TABLE army_plays (
    entry TEXT NOT NULL REFERENCES army_entries (id) ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    counted_at BIGINT NOT NULL,
    PRIMARY KEY (entry, match_id)
);
CREATE INDEX army_plays_by_age ON army_plays (counted_at);
