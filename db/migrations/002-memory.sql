-- A translation memory: a file of its own, or the part of a project that confirming writes to.

CREATE TABLE memory_info (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL DEFAULT '',
  units INTEGER NOT NULL DEFAULT 0,
  changed_at INTEGER
) STRICT;
INSERT INTO memory_info (id) VALUES (1);

CREATE TABLE memory_languages (
  language TEXT PRIMARY KEY,
  texts INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Ids are never used again, so the index may go on naming units that are gone.
CREATE TABLE memory_units (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- A hash of all its texts and its context, by which an import knows what it already has.
  fingerprint INTEGER NOT NULL,
  -- The project's segment whose confirmation wrote it.
  segment_id INTEGER,
  source_language TEXT NOT NULL,
  -- The source text on either side; empty at the edge of a document, null if unknown.
  text_before TEXT,
  text_after TEXT,
  author TEXT,
  -- Milliseconds since 1970.
  changed_at INTEGER,
  -- JSON: the attributes, properties and notes of a TMX unit, kept for export.
  extra TEXT
) STRICT;
CREATE INDEX memory_units_by_fingerprint ON memory_units (fingerprint);
CREATE UNIQUE INDEX memory_units_by_segment ON memory_units (segment_id) WHERE segment_id IS NOT NULL;

CREATE TABLE memory_texts (
  unit_id INTEGER NOT NULL REFERENCES memory_units ON DELETE CASCADE,
  language TEXT NOT NULL,
  hash INTEGER NOT NULL,
  text TEXT NOT NULL,
  -- JSON, or null if there are none.
  tags TEXT,
  PRIMARY KEY (unit_id, language)
) STRICT, WITHOUT ROWID;
CREATE INDEX memory_texts_by_hash ON memory_texts (hash);

-- For each word, the units that hold it, in one or more runs. An entry is 32 bits, little-endian:
-- the unit's id above, the weight of its text in the lowest 8.
CREATE TABLE memory_postings (
  id INTEGER PRIMARY KEY,
  language TEXT NOT NULL,
  word TEXT NOT NULL,
  entries BLOB NOT NULL
) STRICT;
CREATE INDEX memory_postings_by_word ON memory_postings (language, word);
