-- The document that a file was converted to at its import, as a PDF is. Its segments are places in
-- this one. It is null for the other formats.
ALTER TABLE project_originals ADD COLUMN converted BLOB;
