-- The date of a guest's last hello, to within a day. It is null until they come back.
ALTER TABLE player ADD COLUMN seen BIGINT;
CREATE INDEX IF NOT EXISTS token_by_player ON token (player);
