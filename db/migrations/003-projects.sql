-- A project is a database file of its own, so this table has one row at most.
CREATE TABLE project (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  settings TEXT NOT NULL, -- JSON: ProjectSettings
  created_at INTEGER NOT NULL,
  modified_at INTEGER NOT NULL,
  last_segment INTEGER -- where the translator was
) STRICT;

CREATE TABLE project_files (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  format TEXT NOT NULL,
  source_path TEXT NOT NULL,
  -- Kept by the triggers below, so that progress costs nothing to show.
  segments INTEGER NOT NULL DEFAULT 0,
  translated INTEGER NOT NULL DEFAULT 0,
  done INTEGER NOT NULL DEFAULT 0,
  words INTEGER NOT NULL DEFAULT 0,
  done_words INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The file as it was imported. Exports are spliced into these bytes. They stand apart because
-- SQLite rewrites a whole row to change one of its counters.
CREATE TABLE project_originals (
  file_id INTEGER PRIMARY KEY REFERENCES project_files ON DELETE CASCADE,
  bytes BLOB NOT NULL
) STRICT;

CREATE TABLE segments (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so an undo step can name a deleted row
  file_id INTEGER NOT NULL REFERENCES project_files ON DELETE CASCADE,
  position REAL NOT NULL, -- a split takes a fraction, so nothing is ever renumbered
  source_key INTEGER NOT NULL, -- a hash of the source, equal for repetitions
  words INTEGER NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('new', 'draft', 'confirmed', 'reviewed')),
  locked INTEGER NOT NULL,
  origin TEXT CHECK (origin IN ('machine', 'memory', 'repetition', 'file', 'source', 'human')),
  edited INTEGER NOT NULL,
  is_exception INTEGER NOT NULL,
  match INTEGER,
  edit_ms INTEGER NOT NULL,
  source_text TEXT NOT NULL,
  source_tags TEXT NOT NULL, -- JSON, as are the columns from target_tags on
  target_text TEXT,
  target_tags TEXT,
  suggestion TEXT,
  trace TEXT,
  doubts TEXT NOT NULL,
  waivers TEXT NOT NULL,
  comments TEXT NOT NULL,
  details TEXT NOT NULL
) STRICT;

CREATE INDEX segments_in_order ON segments (file_id, position);
CREATE INDEX segments_by_source ON segments (source_key);
CREATE INDEX segments_by_translation ON segments (source_key, target_text)
  WHERE state IN ('confirmed', 'reviewed') AND NOT is_exception;

-- A segment is done when it is confirmed, reviewed or locked.
CREATE TRIGGER segment_added AFTER INSERT ON segments BEGIN
  UPDATE project_files SET
    segments = segments + 1,
    translated = translated + (new.state <> 'new' OR new.locked),
    done = done + (new.state IN ('confirmed', 'reviewed') OR new.locked),
    words = words + new.words,
    done_words = done_words + new.words * (new.state IN ('confirmed', 'reviewed') OR new.locked)
  WHERE id = new.file_id;
END;

CREATE TRIGGER segment_removed AFTER DELETE ON segments BEGIN
  UPDATE project_files SET
    segments = segments - 1,
    translated = translated - (old.state <> 'new' OR old.locked),
    done = done - (old.state IN ('confirmed', 'reviewed') OR old.locked),
    words = words - old.words,
    done_words = done_words - old.words * (old.state IN ('confirmed', 'reviewed') OR old.locked)
  WHERE id = old.file_id;
END;

CREATE TRIGGER segment_changed AFTER UPDATE OF state, locked ON segments
WHEN new.state <> old.state OR new.locked <> old.locked BEGIN
  UPDATE project_files SET
    translated = translated + (new.state <> 'new' OR new.locked) - (old.state <> 'new' OR old.locked),
    done = done + (new.state IN ('confirmed', 'reviewed') OR new.locked)
                - (old.state IN ('confirmed', 'reviewed') OR old.locked),
    done_words = done_words + new.words * (new.state IN ('confirmed', 'reviewed') OR new.locked)
                            - old.words * (old.state IN ('confirmed', 'reviewed') OR old.locked)
  WHERE id = new.file_id;
END;
