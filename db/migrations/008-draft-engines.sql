-- The server that wrote a segment's machine draft, by a name for people. NULL is our own model.
ALTER TABLE segments ADD COLUMN engine TEXT;
