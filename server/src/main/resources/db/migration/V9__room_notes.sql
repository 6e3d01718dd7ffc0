-- A room's recent chat. "said" is the date of the line, and "line" its JSON.
CREATE TABLE chat (
  room   TEXT   NOT NULL,
  n      BIGINT NOT NULL,
  player TEXT   NOT NULL,
  said   BIGINT NOT NULL,
  line   TEXT   NOT NULL,
  PRIMARY KEY (room, n)
);
CREATE INDEX chat_by_date ON chat (said);

-- The offers of a rematch that stand after a correspondence game.
CREATE TABLE rematch_offer (
  room TEXT    NOT NULL,
  seat INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) ${clustered};

-- The game that followed a finished one.
CREATE TABLE rematch (
  room TEXT PRIMARY KEY,
  next TEXT NOT NULL
) ${clustered};
