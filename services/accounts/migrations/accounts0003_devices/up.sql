-- What each user has logged in with and from, so that other people's wrong passwords do not keep them out.
CREATE TABLE accounts_devices (
    user_id TEXT NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    -- What the hash is of: `device`, `sender`, `login` or `address`.
    kind TEXT NOT NULL,
    hash TEXT NOT NULL,
    used_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, kind, hash)
);
CREATE INDEX accounts_devices_by_age ON accounts_devices (kind, used_at);

INSERT INTO accounts_devices
SELECT user_id, 'login', hash, 0 FROM accounts_tokens JOIN accounts_users ON id = user_id WHERE password IS NOT NULL;
