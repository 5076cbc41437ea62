-- Presence is a lease for each gateway, and a row for each of its users.
DROP TABLE lobby_leases;
CREATE TABLE lobby_gateways (
    lease TEXT PRIMARY KEY NOT NULL,
    number BIGINT NOT NULL
);
CREATE TABLE lobby_presence (
    user_id TEXT NOT NULL,
    lease TEXT NOT NULL,
    PRIMARY KEY (user_id, lease)
);
CREATE INDEX lobby_presence_by_lease ON lobby_presence (lease);

-- Everyone who has a connection, once each.
CREATE TABLE lobby_online (
    user_id TEXT PRIMARY KEY NOT NULL,
    -- The name without case or accents, in hexadecimal, which every locale orders alike.
    name_key TEXT NOT NULL,
    holder TEXT NOT NULL
);
CREATE INDEX lobby_online_by_name ON lobby_online (name_key);

-- The lists that everyone asks for. A replica makes each once for each version, which is drawn at random.
CREATE TABLE lobby_lists (
    name TEXT PRIMARY KEY NOT NULL,
    version BIGINT NOT NULL
);
INSERT INTO lobby_lists VALUES ('online', 0), ('tables', 0);

-- Absence is combat's. These are the tables that have yet to be handed over to it, and until then `lobby_absences` says
-- for how long each of their players had been away.
CREATE TABLE lobby_handovers (
    table_id TEXT PRIMARY KEY NOT NULL REFERENCES lobby_tables (id) ON DELETE CASCADE
);
INSERT INTO lobby_handovers SELECT id FROM lobby_tables WHERE stage IN ('starting', 'playing');
DROP INDEX lobby_absences_by_user;
ALTER TABLE lobby_absences RENAME COLUMN since TO away_ms;
UPDATE lobby_absences SET away_ms = (SELECT total FROM lobby_uptime) - away_ms;

-- Each table's uploads are kept once, however many tables have the same. A row with a hash has none of its own.
CREATE TABLE lobby_contents (
    hash TEXT PRIMARY KEY NOT NULL,
    body TEXT NOT NULL
);
ALTER TABLE lobby_luggage ADD COLUMN hash TEXT;
CREATE INDEX lobby_luggage_by_hash ON lobby_luggage (hash) WHERE hash IS NOT NULL;

-- Whether only bots sit at it, by its host's choice.
ALTER TABLE lobby_tables ADD COLUMN bots_only BOOLEAN NOT NULL DEFAULT FALSE;

-- A tournament is due on the uptime clock, and only while something can happen in it without a player or a result.
UPDATE lobby_tournaments SET due_at = 0;

DROP INDEX lobby_tables_by_stage;
CREATE INDEX lobby_tables_by_stage ON lobby_tables (stage, changed_at);
CREATE INDEX lobby_tables_listed ON lobby_tables (changed_at) WHERE listed;
CREATE INDEX lobby_members_waiting ON lobby_members (user_id) WHERE waiting;
CREATE INDEX lobby_chat_by_age ON lobby_chat (said_at);
CREATE INDEX lobby_mutes_by_age ON lobby_mutes (muted_at);
CREATE INDEX lobby_searches_by_age ON lobby_searches (waiting, changed_at);
CREATE INDEX lobby_tournaments_by_age ON lobby_tournaments (stage, changed_at);
CREATE INDEX lobby_tournaments_listed ON lobby_tournaments (stage, created_at) WHERE listed;
