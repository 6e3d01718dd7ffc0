-- "sub" is who a player is in the operator's own login. Such a player is an account with no password, whose name may
-- change and need not be unique. Its "name_key" is therefore a random profile id, and "sub_name_key" is its name as
-- names are compared.
ALTER TABLE player ADD COLUMN sub TEXT;
ALTER TABLE player ADD COLUMN sub_name_key TEXT;
CREATE UNIQUE INDEX player_by_sub ON player (sub) WHERE sub IS NOT NULL;
CREATE INDEX player_by_sub_name ON player (sub_name_key, created, id) WHERE sub_name_key IS NOT NULL;
