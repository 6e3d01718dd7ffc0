-- A tournament is its entries. Any node may add some, by raising "entries" of the tournament's row from the count that
-- it knows. The rest of that row is there to be searched. "origin" is a hash of the creator's idempotency key, and
-- "item" is the JSON of the tournament in a list. It is "settled" once it is over and has no game left to end.
CREATE TABLE tournament (
    code    TEXT PRIMARY KEY,
    origin  TEXT    NOT NULL,
    creator TEXT    NOT NULL,
    listed  BOOLEAN NOT NULL,
    created BIGINT  NOT NULL,
    status  TEXT    NOT NULL,
    settled BOOLEAN NOT NULL,
    entries INTEGER NOT NULL,
    item    TEXT    NOT NULL
);
CREATE INDEX tournament_by_status ON tournament (status, listed, created, code);
CREATE INDEX tournament_unsettled ON tournament (code) WHERE settled = FALSE;
CREATE INDEX tournament_by_date ON tournament (listed, created, code);

CREATE TABLE tournament_entry (
    code  TEXT    NOT NULL,
    n     INTEGER NOT NULL,
    entry TEXT    NOT NULL,
    PRIMARY KEY (code, n)
) ${clustered};

-- Everyone whom a tournament's entries name. Its creator and its entrants are "active" until it ends or they withdraw.
CREATE TABLE tournament_player (
    player TEXT    NOT NULL,
    code   TEXT    NOT NULL,
    active BOOLEAN NOT NULL,
    PRIMARY KEY (player, code)
) ${clustered};

-- A new tournament locks this one row, so that two nodes cannot each take the last place.
CREATE TABLE tournament_lock (id INTEGER PRIMARY KEY);
INSERT INTO tournament_lock VALUES (0);
