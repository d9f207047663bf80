-- A termbase. Rows are keyed by concept, so an import only appends; the two look-up indexes are
-- built by sorting once it has ended.

-- name, whether it came from IATE, and the version of the rules that made the variants
CREATE TABLE termbase_settings (
  name TEXT PRIMARY KEY,
  value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE concepts (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  -- the imported file's name, or how the user made it
  origin TEXT NOT NULL,
  -- JSON: domains, definition, note, doNotTranslate, extra
  details TEXT
) STRICT;

CREATE TABLE terms (
  concept INTEGER NOT NULL,
  position INTEGER NOT NULL,
  language TEXT NOT NULL,
  text TEXT NOT NULL,
  -- the text in lower case
  folded TEXT NOT NULL,
  -- preferred, deprecated or forbidden; NULL is admitted
  status TEXT,
  reliability INTEGER,
  -- the extra field termType, which every term of IATE has
  type TEXT,
  -- JSON: partOfSpeech, gender, caseSensitive, context, note, source, forms, extra
  details TEXT,
  PRIMARY KEY (concept, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX terms_by_text ON terms (language, folded);
CREATE INDEX terms_by_status ON terms (status, concept) WHERE status IS NOT NULL;

-- Morphological variants: the keys that a term's inflected forms reduce to, where they differ
-- from its folded text.
CREATE TABLE term_variants (
  concept INTEGER NOT NULL,
  language TEXT NOT NULL,
  variant TEXT NOT NULL,
  PRIMARY KEY (concept, language, variant)
) STRICT, WITHOUT ROWID;

CREATE INDEX term_variants_by_variant ON term_variants (language, variant);

-- The words of a concept's terms, under its key.
CREATE VIRTUAL TABLE term_words USING fts5 (
  words,
  content = '',
  detail = none,
  columnsize = 0,
  tokenize = 'unicode61 remove_diacritics 2'
);

-- The concepts of each origin and domain. IATE's coded domains are filed under their names.
CREATE TABLE concept_facets (
  facet TEXT NOT NULL,
  value TEXT NOT NULL,
  concept INTEGER NOT NULL,
  PRIMARY KEY (facet, value, concept)
) STRICT, WITHOUT ROWID;

-- Terms by language, status (but admitted) and reliability; concepts by domain and origin.
CREATE TABLE termbase_counts (
  facet TEXT NOT NULL,
  value TEXT NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (facet, value)
) STRICT, WITHOUT ROWID;

-- A concept as it was imported, kept once it has been edited or deleted here, so that the next
-- import can tell local edits from the file's.
CREATE TABLE concept_baselines (
  id TEXT PRIMARY KEY,
  origin TEXT NOT NULL,
  concept TEXT NOT NULL
) STRICT;

CREATE TABLE termbase_edits (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  label TEXT NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A concept as JSON before and after an edit; NULL where it did not exist.
CREATE TABLE termbase_changes (
  edit INTEGER NOT NULL REFERENCES termbase_edits (id),
  concept_id TEXT NOT NULL,
  origin TEXT NOT NULL,
  before TEXT,
  after TEXT,
  PRIMARY KEY (edit, concept_id)
) STRICT;

CREATE INDEX termbase_changes_by_concept ON termbase_changes (concept_id, edit);

-- Term candidates that the user turned down, so that they are not offered again.
CREATE TABLE rejected_candidates (
  language TEXT NOT NULL,
  folded TEXT NOT NULL,
  PRIMARY KEY (language, folded)
) STRICT, WITHOUT ROWID;
