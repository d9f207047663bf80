-- The pictures that fields name. A name ends with a digest of the content, so a row never changes.
CREATE TABLE termbase_pictures (
  name TEXT PRIMARY KEY,
  content BLOB NOT NULL
) STRICT;

-- What an imported TBX file holds beside its entries, as JSON. It counts unless its import is undone.
CREATE TABLE termbase_references (
  id INTEGER PRIMARY KEY,
  origin TEXT NOT NULL,
  edit INTEGER REFERENCES termbase_edits (id),
  object TEXT NOT NULL
) STRICT;
