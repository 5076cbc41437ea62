CREATE TABLE accounts_users (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    -- The name without case or Unicode form, in hexadecimal, which every locale orders alike.
    name_key TEXT NOT NULL UNIQUE,
    -- An Argon2id hash. A guest or a bot has none.
    password TEXT,
    role TEXT NOT NULL,
    details TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    -- Whose bot this is.
    owner TEXT
);
CREATE INDEX accounts_registered ON accounts_users (name_key) WHERE password IS NOT NULL OR owner IS NOT NULL;
CREATE INDEX accounts_by_owner ON accounts_users (owner) WHERE owner IS NOT NULL;

CREATE TABLE accounts_tokens (
    hash TEXT PRIMARY KEY NOT NULL,
    user_id TEXT NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX accounts_tokens_by_user ON accounts_tokens (user_id);

-- Requests lately carried out, so that a repeat is known for one.
CREATE TABLE accounts_requests (
    request TEXT PRIMARY KEY NOT NULL,
    user_id TEXT NOT NULL,
    made_at BIGINT NOT NULL
);

CREATE TABLE accounts_attempts (
    subject TEXT PRIMARY KEY NOT NULL,
    attempts BIGINT NOT NULL,
    ends_at BIGINT NOT NULL
);

-- One row for each service that has yet to hear of a change to a user.
CREATE TABLE accounts_outbox (
    recipient TEXT NOT NULL,
    id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    PRIMARY KEY (recipient, id)
);
