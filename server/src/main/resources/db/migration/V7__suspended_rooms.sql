-- Why the room could not be run when that was last tried, or null.
ALTER TABLE room ADD COLUMN suspended TEXT;

-- Where the column "journal" of "game" or "damaged" is empty, the room's entries are in the tables "journal" and
-- "checkpoint". A long game and a damaged one keep their rows there.
CREATE INDEX damaged_by_code ON damaged (code);
