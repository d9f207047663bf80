-- Each word that prose_words has held, with two spaces on either side, so that a wildcard pattern
-- has a trigram even if only its first or last letter is known.
CREATE TABLE prose_lexicon (
  id INTEGER PRIMARY KEY,
  word TEXT NOT NULL UNIQUE
) STRICT;

CREATE VIRTUAL TABLE prose_trigrams USING fts5 (
  word,
  content = prose_lexicon,
  content_rowid = id,
  detail = none,
  columnsize = 0,
  tokenize = 'trigram case_sensitive 1'
);

INSERT INTO prose_lexicon (word) SELECT '  ' || term || '  ' FROM prose_vocabulary;
INSERT INTO prose_trigrams (prose_trigrams) VALUES ('rebuild');
DROP TABLE prose_vocabulary;
