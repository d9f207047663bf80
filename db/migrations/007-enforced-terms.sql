-- The terms that recognition left alone and the translator enforced in a segment, as [{term, start}].
ALTER TABLE segments ADD COLUMN enforced_terms TEXT NOT NULL DEFAULT '[]';
