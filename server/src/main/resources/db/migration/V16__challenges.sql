-- A row is added before its room opens, so that the limits hold for two requests at once, and the room's commits then
-- keep it up to date. "origin" is that of the room. "address" is a hash of the challenger's address and the challenged
-- player's id. "state" is a ChallengeState. A challenge counts against the limits while its room waits, and otherwise
-- until the date "counts_until".
CREATE TABLE challenge (
    origin          TEXT PRIMARY KEY,
    challenger      TEXT    NOT NULL,
    challenged      TEXT    NOT NULL,
    guest           BOOLEAN NOT NULL,
    address         TEXT    NOT NULL,
    state           TEXT    NOT NULL,
    counts_until    BIGINT  NOT NULL,
    room            TEXT,
    challenger_seat INTEGER
) ${clustered};
CREATE INDEX challenge_by_challenger ON challenge (challenger);
CREATE INDEX challenge_by_challenged ON challenge (challenged);
CREATE INDEX challenge_by_date ON challenge (counts_until);

-- A new challenge or block locks this one row, so that two nodes cannot each take the last place.
CREATE TABLE challenge_lock (id INTEGER PRIMARY KEY);
INSERT INTO challenge_lock VALUES (0);

-- "blocked" is a player's id, or empty for all guests.
CREATE TABLE block (
    player  TEXT NOT NULL,
    blocked TEXT NOT NULL,
    PRIMARY KEY (player, blocked)
) ${clustered};
