-- Whose bot said it.
ALTER TABLE lobby_chat ADD COLUMN owner TEXT;
CREATE INDEX lobby_chat_by_owner ON lobby_chat (owner) WHERE owner IS NOT NULL;
-- Said by a spectator while the match was being played.
ALTER TABLE lobby_chat ADD COLUMN spectator BOOLEAN NOT NULL DEFAULT FALSE;
-- The row of a line that an admin has removed stays, so that a late copy does not bring the line back.
ALTER TABLE lobby_chat ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;

-- The newest that accounts has told of each user who has changed, with the sender and id of its envelope.
CREATE TABLE lobby_users (
    user_id TEXT PRIMARY KEY NOT NULL,
    sender TEXT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    guest BOOLEAN NOT NULL,
    banned BOOLEAN NOT NULL
);

CREATE TABLE lobby_complaints (
    -- The same for all complaints of one line, or of one name.
    topic TEXT NOT NULL,
    author TEXT NOT NULL,
    author_name TEXT,
    made_at BIGINT NOT NULL,
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    owner TEXT,
    -- A copy of the line, whose id is the topic.
    said TEXT,
    PRIMARY KEY (topic, author)
);
CREATE INDEX lobby_complaints_by_author ON lobby_complaints (author);
CREATE INDEX lobby_complaints_by_user ON lobby_complaints (user_id);
