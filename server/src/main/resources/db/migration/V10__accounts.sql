-- During a cluster's upgrade older nodes still write these tables, so each new column may be null or has a default.

-- The number of a player's seat, and the ids in a finished game's seats, in order and with commas between them. Where
-- they are null, they are read from the journal.
ALTER TABLE seat ADD COLUMN seat INTEGER;
ALTER TABLE game ADD COLUMN players TEXT;

-- What an account's name looks like, as written and without its letter case. Those that are null are filled in before
-- the next registration. Accounts that were registered without this check may share them.
ALTER TABLE player ADD COLUMN skeleton TEXT;
ALTER TABLE player ADD COLUMN folded_skeleton TEXT;
CREATE INDEX player_by_skeleton ON player (skeleton) WHERE name_key IS NOT NULL;
CREATE INDEX player_by_folded_skeleton ON player (folded_skeleton) WHERE name_key IS NOT NULL;

-- A registration locks this one row, so that two nodes cannot each take one of two names that look alike.
CREATE TABLE registration_lock (id INTEGER PRIMARY KEY);
INSERT INTO registration_lock VALUES (0);

-- "deviation" is as it was on the date "last_rated", and grows from then on. "provisional_from" is the date at which it
-- passes the limit. "provisional" repeats that this date has come, so that a leaderboard is one walk along an index.
ALTER TABLE rating ADD COLUMN last_rated BIGINT;
ALTER TABLE rating ADD COLUMN provisional_from BIGINT;
ALTER TABLE rating ADD COLUMN provisional BOOLEAN NOT NULL DEFAULT TRUE;
DROP INDEX rating_by_rank;

UPDATE rating SET provisional = deviation >= 110.5, last_rated = (
    SELECT ended FROM played JOIN game USING (code)
    WHERE played.player = rating.player AND game.game = rating.game AND listing LIKE '%"rated":true,"status"%'
    ORDER BY ended DESC LIMIT 1);
-- This is Rating.idleUntilProvisional.
UPDATE rating SET provisional_from = last_rated + 86400000 * CAST(
    ceil((110.5 * 110.5 - deviation * deviation) / (173.7178 * 173.7178 * volatility * volatility)) AS BIGINT)
WHERE provisional = FALSE;
-- The end of the newest game stands in for today. The first leaderboard marks the few that have expired since.
UPDATE rating SET provisional = TRUE WHERE provisional_from <= (SELECT max(ended) FROM played);

CREATE INDEX rating_by_rank ON rating (game, ranked, provisional, rating DESC, player);
CREATE INDEX rating_by_expiry ON rating (game, provisional_from) WHERE provisional = FALSE;
