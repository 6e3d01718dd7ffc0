-- The one entry of a live room that is overwritten: the snapshot of a game that ticks.
CREATE TABLE checkpoint (
    room  TEXT PRIMARY KEY,
    entry TEXT NOT NULL
);
