-- Concepts that an imported file and the user changed differently, until the user decides.
CREATE TABLE concept_conflicts (
  id TEXT PRIMARY KEY,
  -- JSON: the file's name, the common version and the user's. The file's is the baseline.
  versions TEXT NOT NULL
) STRICT;
