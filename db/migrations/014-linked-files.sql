-- The files that a document links to and cannot be read without, such as ITS rules: a JSON object of
-- their texts by their paths from the document's folder. It is null if there are none.
ALTER TABLE project_originals ADD COLUMN linked TEXT;
