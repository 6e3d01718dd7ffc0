-- One schema for SQLite and PostgreSQL. The placeholder is WITHOUT ROWID in SQLite, which keeps small rows in their
-- primary key's own tree, and nothing in PostgreSQL. Dates are milliseconds since 1970.

-- The reading of the clock that games run on.
CREATE TABLE uptime (millis BIGINT NOT NULL);
INSERT INTO uptime VALUES (0);

-- A guest has no name_key and no password.
CREATE TABLE player (
    id       TEXT PRIMARY KEY,
    name     TEXT    NOT NULL,
    name_key TEXT,
    password TEXT,
    bot      BOOLEAN NOT NULL,
    created  BIGINT  NOT NULL
) ${clustered};
CREATE UNIQUE INDEX player_by_name ON player (name_key) WHERE name_key IS NOT NULL;

CREATE TABLE token (
    hash   TEXT PRIMARY KEY,
    player TEXT NOT NULL
) ${clustered};

-- Rooms that are waiting or playing. The journal is the truth; room and seat are there to be searched.
CREATE TABLE journal (
    room  TEXT    NOT NULL,
    n     INTEGER NOT NULL,
    entry TEXT    NOT NULL,
    PRIMARY KEY (room, n)
) ${clustered};

CREATE TABLE room (
    code    TEXT PRIMARY KEY,
    game    TEXT    NOT NULL,
    listed  BOOLEAN NOT NULL,
    opened  BIGINT  NOT NULL,
    listing TEXT    NOT NULL
);
CREATE INDEX room_by_date ON room (listed, opened, code);
CREATE INDEX room_by_game ON room (listed, game, opened, code);

CREATE TABLE seat (
    room   TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (room, player)
) ${clustered};
CREATE INDEX seat_by_player ON seat (player);

-- A finished game: its journal in one piece, an entry to a line.
CREATE TABLE game (
    code    TEXT PRIMARY KEY,
    game    TEXT    NOT NULL,
    version INTEGER NOT NULL,
    listing TEXT    NOT NULL,
    journal TEXT    NOT NULL
);

CREATE TABLE played (
    player TEXT   NOT NULL,
    ended  BIGINT NOT NULL,
    code   TEXT   NOT NULL,
    PRIMARY KEY (player, ended, code)
) ${clustered};

-- "ranked" repeats that the player is registered, so that a leaderboard is one walk along an index.
CREATE TABLE rating (
    player     TEXT             NOT NULL,
    game       TEXT             NOT NULL,
    ranked     BOOLEAN          NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins       INTEGER          NOT NULL,
    draws      INTEGER          NOT NULL,
    losses     INTEGER          NOT NULL,
    PRIMARY KEY (player, game)
) ${clustered};
CREATE INDEX rating_by_rank ON rating (game, ranked, rating DESC, player);

-- "level" is that of the beaten bot, or empty.
CREATE TABLE score_table (
    game     TEXT NOT NULL,
    category TEXT NOT NULL,
    level    TEXT NOT NULL,
    unit     TEXT NOT NULL,
    PRIMARY KEY (game, category, level)
) ${clustered};

-- A player's best win in each table. "cost" is the score, negated where more is better, so that least is always best.
CREATE TABLE score (
    player   TEXT    NOT NULL,
    game     TEXT    NOT NULL,
    category TEXT    NOT NULL,
    level    TEXT    NOT NULL,
    ranked   BOOLEAN NOT NULL,
    cost     BIGINT  NOT NULL,
    score    BIGINT  NOT NULL,
    code     TEXT    NOT NULL,
    ended    BIGINT  NOT NULL,
    PRIMARY KEY (player, game, category, level)
) ${clustered};
CREATE INDEX score_by_rank ON score (game, category, level, ranked, cost, ended, player);

-- Journals that could not be read or folded, kept for a person to look at.
CREATE TABLE damaged (
    code    TEXT   NOT NULL,
    found   BIGINT NOT NULL,
    cause   TEXT   NOT NULL,
    journal TEXT   NOT NULL
);
