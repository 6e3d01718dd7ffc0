-- The date of a player's ban, or null.
ALTER TABLE player ADD COLUMN banned BIGINT;
CREATE INDEX player_by_ban ON player (banned) WHERE banned IS NOT NULL;
