-- Everyone who gets notices, or is named in one. Names are kept here alone, so that a change of one touches one row.
CREATE TABLE notices_users (
    user_id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    banned BOOLEAN NOT NULL,
    -- The row outlasts the account, so that a late notice brings nothing back.
    deleted_at BIGINT,
    preferences TEXT NOT NULL,
    last_number BIGINT NOT NULL,
    -- Keys from up to this time may have been forgotten, so postings that old are ignored.
    forgotten_through BIGINT NOT NULL,
    -- When the user's allowance of tests is whole again, and the request that last drew on it.
    tests_rested_at BIGINT NOT NULL,
    last_test TEXT,
    -- As accounts last told it.
    password_changes BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX notices_deleted_users ON notices_users (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE notices_inbox (
    user_id TEXT NOT NULL,
    notice_key TEXT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    received_at BIGINT NOT NULL,
    -- Absent once it is withdrawn or crowded out. The row then keeps a repeat from being taken for news.
    news TEXT,
    -- 0 new, 1 seen, 2 read.
    state BIGINT NOT NULL,
    PRIMARY KEY (user_id, notice_key)
);
CREATE INDEX notices_by_number ON notices_inbox (user_id, number);
CREATE INDEX notices_by_age ON notices_inbox (at);

-- Webhooks and push subscriptions. Each follows its user's inbox at its own pace.
CREATE TABLE notices_targets (
    id TEXT PRIMARY KEY NOT NULL,
    user_id TEXT NOT NULL,
    address TEXT NOT NULL,
    label TEXT NOT NULL,
    added_at BIGINT NOT NULL,
    -- The number of the last notice that was sent or passed over.
    sent_through BIGINT NOT NULL,
    wants_test BOOLEAN NOT NULL,
    -- When to look at it next; absent while nothing waits. During a claim, when that lapses.
    due_at BIGINT,
    claim BIGINT,
    -- The failed attempts at what waits.
    failures BIGINT NOT NULL,
    -- Whether the last attempt failed, whatever it was at.
    failing BOOLEAN NOT NULL,
    last_attempt TEXT
);
CREATE INDEX notices_targets_of_user ON notices_targets (user_id);
CREATE INDEX notices_due_targets ON notices_targets (failing, due_at) WHERE due_at IS NOT NULL;

-- The one key that this server signs pushes with.
CREATE TABLE notices_keys (
    name TEXT PRIMARY KEY NOT NULL,
    pkcs8 TEXT NOT NULL
);
