-- Users who have lost a login since the last sweep. Only among them can there be a guest who has none left.
CREATE TABLE accounts_logged_out (
    user_id TEXT PRIMARY KEY NOT NULL
);
INSERT INTO accounts_logged_out
SELECT id FROM accounts_users
WHERE password IS NULL AND owner IS NULL AND NOT EXISTS (SELECT 1 FROM accounts_tokens WHERE user_id = id);

CREATE INDEX accounts_tokens_by_expiry ON accounts_tokens (expires_at);
CREATE INDEX accounts_requests_by_age ON accounts_requests (made_at);
CREATE INDEX accounts_attempts_by_end ON accounts_attempts (ends_at);
CREATE INDEX accounts_bans_by_age ON accounts_bans (banned_at);
