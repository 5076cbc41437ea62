-- Turn clocks also stand still while only some players are held up. This is all the time that they have been given
-- back for that, and the reading up to which they have.
ALTER TABLE combat_clocks ADD COLUMN credit BIGINT NOT NULL DEFAULT 0;
ALTER TABLE combat_clocks ADD COLUMN credited_to BIGINT NOT NULL DEFAULT 0;
