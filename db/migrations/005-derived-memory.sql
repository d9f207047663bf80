-- The source that a fuzzy match was made for, until the translator edits the match. It is empty
-- where it is not known.
ALTER TABLE segments ADD COLUMN match_source TEXT;
UPDATE segments SET match_source = ''
WHERE origin IN ('memory', 'file') AND match < 100 AND state = 'draft' AND NOT edited;

-- JSON: for a JSON file, the keys that the user chose to translate or to leave.
ALTER TABLE project_files ADD COLUMN keys TEXT NOT NULL DEFAULT '{}';

-- The entries of a PO file get their context ID, which was stored only as a comment and a role.
UPDATE segments SET details = json_set(details, '$.contextId',
  iif(details ->> '$.comments[0]' GLOB 'Context: *', substr(details ->> '$.comments[0]', 10), '') ||
  iif(details ->> 'role' GLOB 'plural form *',
    '[' || (CAST(substr(details ->> 'role', 13) AS INTEGER) - 1) || ']', ''))
WHERE file_id IN (SELECT id FROM project_files WHERE format = 'Gettext PO');

-- The segments for which the project's memory may be out of date. The triggers below fill this
-- table, and the same transaction brings the memory up to date and empties it.
CREATE TABLE stale_segments (
  id INTEGER PRIMARY KEY,
  source_key INTEGER -- null if the segment's own key is out of date too
) STRICT;
INSERT INTO stale_segments SELECT id, NULL FROM segments;
INSERT OR IGNORE INTO stale_segments SELECT segment_id, 0 FROM memory_units WHERE segment_id NOTNULL;

CREATE TRIGGER translation_changed AFTER UPDATE OF state, target_text, target_tags, details ON segments
WHEN (old.state IN ('confirmed', 'reviewed') OR new.state IN ('confirmed', 'reviewed'))
  AND (old.state, old.target_text, old.target_tags, old.details)
    IS NOT (new.state, new.target_text, new.target_tags, new.details) BEGIN
  INSERT INTO stale_segments VALUES (new.id, new.source_key) ON CONFLICT DO NOTHING;
END;

-- A unit holds the sources on either side of its segment. Inserting a place into this view marks
-- the segments at that place and next to it.
CREATE VIEW changed_places (file_id, position) AS SELECT 0, 0 WHERE FALSE;
CREATE TRIGGER place_changed INSTEAD OF INSERT ON changed_places BEGIN
  INSERT INTO stale_segments SELECT id, source_key FROM segments
  WHERE file_id = new.file_id AND state IN ('confirmed', 'reviewed') AND position BETWEEN
    coalesce((SELECT max(position) FROM segments
      WHERE file_id = new.file_id AND position < new.position), new.position) AND
    coalesce((SELECT min(position) FROM segments
      WHERE file_id = new.file_id AND position > new.position), new.position)
  ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER place_taken AFTER INSERT ON segments BEGIN
  INSERT INTO changed_places VALUES (new.file_id, new.position);
END;

CREATE TRIGGER place_moved AFTER UPDATE OF position ON segments
WHEN old.position <> new.position BEGIN
  INSERT INTO changed_places VALUES (old.file_id, old.position), (new.file_id, new.position);
END;

CREATE TRIGGER place_left AFTER DELETE ON segments BEGIN
  INSERT INTO stale_segments VALUES (old.id, old.source_key) ON CONFLICT DO NOTHING;
  INSERT INTO changed_places VALUES (old.file_id, old.position);
END;
