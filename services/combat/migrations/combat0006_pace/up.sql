-- Notices that the notices service has yet to acknowledge, as JSON.
CREATE TABLE combat_notices (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL,
    posting TEXT NOT NULL
);
CREATE INDEX combat_notices_by_age ON combat_notices (at);
