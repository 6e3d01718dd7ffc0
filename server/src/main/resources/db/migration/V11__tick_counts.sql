-- How far an unfinished room has ticked. Ticks with no input have no entries, so this ends the latest run of them.
CREATE TABLE tick_count (
  room  TEXT PRIMARY KEY,
  ticks BIGINT NOT NULL
) ${clustered};
