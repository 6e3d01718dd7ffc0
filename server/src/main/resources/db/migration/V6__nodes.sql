-- Each node of a cluster has a clock of its own; the empty name is that of a server on its own. "seen" is the date at
-- which the reading was saved. A node that is expelled can commit to no room.
ALTER TABLE uptime ADD COLUMN node TEXT NOT NULL DEFAULT '';
ALTER TABLE uptime ADD COLUMN seen BIGINT NOT NULL DEFAULT 0;
ALTER TABLE uptime ADD COLUMN expelled BOOLEAN NOT NULL DEFAULT FALSE;
CREATE UNIQUE INDEX uptime_by_node ON uptime (node);

-- The one node that may commit to a room, and on whose clock its times are; and the version of its rules.
ALTER TABLE room ADD COLUMN holder TEXT NOT NULL DEFAULT '';
ALTER TABLE room ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
