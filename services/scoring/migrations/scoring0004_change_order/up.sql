-- The request that told of the last change, so that a late copy of an earlier one cannot lift a ban.
ALTER TABLE scoring_players ADD COLUMN sender TEXT NOT NULL DEFAULT '';
ALTER TABLE scoring_players ADD COLUMN number BIGINT NOT NULL DEFAULT 0;
