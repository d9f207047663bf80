-- The baseline and conflict of each concept that an import touched, as JSON, for undoing it.
CREATE TABLE termbase_import_states (
  edit INTEGER NOT NULL REFERENCES termbase_edits (id),
  concept_id TEXT NOT NULL,
  before TEXT NOT NULL,
  after TEXT NOT NULL,
  PRIMARY KEY (edit, concept_id)
) STRICT;

-- The definitions, contexts and notes of each concept, as one text.
CREATE VIEW concept_prose AS SELECT key, concat_ws(' ',
  details ->> 'definition',
  details ->> 'note',
  (SELECT group_concat(field.value ->> 'value', ' ') FROM json_each(concepts.details, '$.extra') AS field
    WHERE field.value ->> 'name' LIKE '%definition%' OR field.value ->> 'name' LIKE '%context%'
      OR field.value ->> 'name' LIKE '%note%' OR field.value ->> 'name' LIKE '%comment%'),
  (SELECT group_concat(concat_ws(' ',
    terms.details ->> 'context',
    terms.details ->> 'note',
    (SELECT group_concat(field.value ->> 'value', ' ') FROM json_each(terms.details, '$.extra') AS field
      WHERE field.value ->> 'name' LIKE '%definition%' OR field.value ->> 'name' LIKE '%context%'
        OR field.value ->> 'name' LIKE '%note%' OR field.value ->> 'name' LIKE '%comment%')
  ), ' ') FROM terms WHERE concept = concepts.key AND terms.details IS NOT NULL)
) AS prose FROM concepts;

-- The words of that text, under the concept's key, and the list of them for wildcards.
CREATE VIRTUAL TABLE prose_words USING fts5 (
  words,
  content = '',
  contentless_delete = 1,
  detail = none,
  tokenize = 'unicode61 remove_diacritics 2'
);

CREATE VIRTUAL TABLE prose_vocabulary USING fts5vocab (prose_words, row);

INSERT INTO prose_words (rowid, words) SELECT key, prose FROM concept_prose WHERE trim(prose) != '';
