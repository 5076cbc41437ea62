CREATE TABLE tags (note BIGINT NOT NULL REFERENCES notes (id));
CREATE INDEX tags_by_note ON tags (note);
