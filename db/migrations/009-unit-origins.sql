-- The file, alignment or project that a unit came from. It is null where that is not known.
ALTER TABLE memory_units ADD COLUMN origin TEXT;
