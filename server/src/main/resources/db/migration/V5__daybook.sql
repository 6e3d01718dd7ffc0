-- SQLite's newest moves, a row to a commit, until they are posted to their rooms' journals. Each line of a row is a
-- room's code, a space, the entry's number, a space and the entry. A row of "journal" may likewise hold several entries,
-- one to a line, and its n is then that of the first.
CREATE TABLE daybook (
    id      INTEGER PRIMARY KEY,
    entries TEXT NOT NULL
);
