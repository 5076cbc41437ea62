-- Notices that the notices service has yet to acknowledge, as JSON.
CREATE TABLE lobby_notices (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL,
    posting TEXT NOT NULL
);
CREATE INDEX lobby_notices_by_age ON lobby_notices (at);
