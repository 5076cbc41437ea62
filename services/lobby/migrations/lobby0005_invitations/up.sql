-- Notices that the notices service has yet to acknowledge, as JSON.
CREATE TABLE lobby_notices (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL,
    posting TEXT NOT NULL
);
CREATE INDEX lobby_notices_by_age ON lobby_notices (at);

-- Such a table is listed while its host is away, and waits for longer.
ALTER TABLE lobby_tables ADD COLUMN by_the_day BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX lobby_tables_gathering ON lobby_tables (stage, by_the_day, changed_at);

-- How a user has taken another's invitations.
CREATE TABLE lobby_contacts (
    user_id TEXT NOT NULL,
    other_id TEXT NOT NULL,
    -- Whether the user has invited the other, or chosen to play with them.
    known BOOLEAN NOT NULL,
    -- For the other's invitations that have come to nothing since then.
    strikes BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, other_id)
);
CREATE INDEX lobby_contacts_by_age ON lobby_contacts (changed_at);
