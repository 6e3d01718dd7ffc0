-- The idempotency keys of the operator's matches. The key and the request are stored as hashes. The room's code follows
-- from the secret, so that nobody can work it out from a key; it is noted here once the room is stored.
CREATE TABLE match_key (
    hash    TEXT PRIMARY KEY,
    request TEXT NOT NULL,
    secret  TEXT NOT NULL,
    room    TEXT
) ${clustered};
