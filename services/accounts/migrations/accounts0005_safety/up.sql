-- Rises with each change that other services are told of.
ALTER TABLE accounts_users ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts_users ADD COLUMN password_changes BIGINT NOT NULL DEFAULT 0;
-- The key of a name that an admin has replaced, with which its user still logs in.
ALTER TABLE accounts_users ADD COLUMN former_key TEXT;
CREATE INDEX accounts_by_former_key ON accounts_users (former_key) WHERE former_key IS NOT NULL;

-- Other services have yet to hear of those who are already banned, and of their bots.
INSERT INTO accounts_outbox (recipient, id, user_id)
SELECT recipient, id, id
FROM accounts_users
JOIN accounts_bans ON user_id = COALESCE(owner, id) OR user_id = id
CROSS JOIN (
    SELECT 'lobby' AS recipient UNION SELECT 'combat' UNION SELECT 'scoring' UNION SELECT 'notices'
) AS recipients
GROUP BY recipient, id;

CREATE TABLE accounts_blocks (
    user_id TEXT NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    blocked TEXT NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    PRIMARY KEY (user_id, blocked)
);
CREATE INDEX accounts_blocks_by_blocked ON accounts_blocks (blocked);

-- What each chosen name looks like. Users from before this table may share a skeleton.
CREATE TABLE accounts_skeletons (
    skeleton TEXT NOT NULL,
    user_id TEXT NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    PRIMARY KEY (skeleton, user_id)
);
CREATE INDEX accounts_skeletons_by_user ON accounts_skeletons (user_id);

-- Those whose skeletons the service works out when it starts, since SQL cannot.
CREATE TABLE accounts_skeletons_due (
    user_id TEXT PRIMARY KEY NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE
);
INSERT INTO accounts_skeletons_due SELECT id FROM accounts_users WHERE password IS NOT NULL OR owner IS NOT NULL;

CREATE TABLE accounts_recovery_codes (
    user_id TEXT NOT NULL REFERENCES accounts_users (id) ON DELETE CASCADE,
    hash TEXT NOT NULL,
    -- Whether an admin made it. Only those run out.
    link BOOLEAN NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, hash)
);
