-- The word counts of a project. The first is made when the project is, and is never replaced.
CREATE TABLE counts (
  id INTEGER PRIMARY KEY,
  counted_at INTEGER NOT NULL,
  -- 'late' is the first count of a project that was made before counts were stored.
  occasion TEXT NOT NULL CHECK (occasion IN ('start', 'late', 'again')),
  rates TEXT NOT NULL -- JSON: Rates
) STRICT;

-- What a count found in one file. The row outlives a removed file, because a removal can be undone.
CREATE TABLE counted_files (
  count_id INTEGER NOT NULL REFERENCES counts ON DELETE CASCADE,
  file_id INTEGER NOT NULL,
  counted_at INTEGER NOT NULL,
  digest TEXT NOT NULL, -- SHA-256 of the file as it was counted
  segments TEXT NOT NULL, -- JSON: SegmentCount[], which holds no text
  PRIMARY KEY (count_id, file_id)
) STRICT;
