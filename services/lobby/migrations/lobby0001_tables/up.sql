CREATE TABLE lobby_tables (
    id TEXT PRIMARY KEY NOT NULL,
    -- The request that opened it, so that a repeat opens no second one.
    origin TEXT NOT NULL UNIQUE,
    -- A change is stored only if this is still what its author read.
    version BIGINT NOT NULL,
    stage TEXT NOT NULL,
    host TEXT NOT NULL,
    listed BOOLEAN NOT NULL,
    match_id TEXT UNIQUE,
    rematch_of TEXT UNIQUE,
    -- The whole table, as JSON. The columns above are copies, to search by.
    state TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    -- When a chore next looks at it.
    due_at BIGINT NOT NULL
);
CREATE INDEX lobby_tables_by_stage ON lobby_tables (stage, due_at);
CREATE INDEX lobby_tables_by_host ON lobby_tables (host, stage);

-- What is too large to read with every table. Uploads are copied, so that deleting one strands no table.
CREATE TABLE lobby_luggage (
    table_id TEXT PRIMARY KEY NOT NULL REFERENCES lobby_tables (id) ON DELETE CASCADE,
    content TEXT NOT NULL,
    -- From the choosing of the match's id until combat has the match.
    setup TEXT
);

-- Everyone whom a table names.
CREATE TABLE lobby_members (
    table_id TEXT NOT NULL REFERENCES lobby_tables (id) ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    -- Whether they host, sit at or are invited to a table that has yet to start.
    waiting BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX lobby_members_by_table ON lobby_members (table_id);

-- The players of live matches who have no connection, and the uptime since when.
CREATE TABLE lobby_absences (
    table_id TEXT NOT NULL REFERENCES lobby_tables (id) ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX lobby_absences_by_user ON lobby_absences (user_id);

CREATE TABLE lobby_leases (
    connection TEXT PRIMARY KEY NOT NULL,
    -- Both absent once the connection has closed: the row then only turns a late renewal away.
    user_id TEXT,
    holder TEXT,
    renewed_at BIGINT NOT NULL
);
CREATE INDEX lobby_leases_by_user ON lobby_leases (user_id);

-- One row: a clock that runs only while gateways are heard from.
CREATE TABLE lobby_uptime (
    id BIGINT PRIMARY KEY NOT NULL,
    heard_at BIGINT NOT NULL,
    total BIGINT NOT NULL,
    unbroken BIGINT NOT NULL
);
INSERT INTO lobby_uptime VALUES (1, 0, 0, 0);

CREATE TABLE lobby_chat (
    id TEXT PRIMARY KEY NOT NULL,
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    said_at BIGINT NOT NULL,
    user_id TEXT,
    name TEXT,
    said TEXT NOT NULL
);
CREATE INDEX lobby_chat_by_room ON lobby_chat (room, number);
CREATE INDEX lobby_chat_by_user ON lobby_chat (user_id, said_at);
