CREATE TABLE accounts_bans (
    user_id TEXT PRIMARY KEY NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    banned_at BIGINT NOT NULL
);

-- One row: what admins have decided, within the operator's settings.
CREATE TABLE accounts_policy (
    id BIGINT PRIMARY KEY NOT NULL,
    registration BOOLEAN NOT NULL
);
INSERT INTO accounts_policy VALUES (1, TRUE);
