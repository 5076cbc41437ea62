CREATE INDEX scoring_deleted_players ON scoring_players (changed_at) WHERE name IS NULL;
