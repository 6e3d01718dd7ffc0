-- Who may write to a PostgreSQL database: the random id of the single server that started last, or "cluster". Every
-- commit checks this one row, so a server that has been replaced can save nothing more.
CREATE TABLE owner (id TEXT PRIMARY KEY);
INSERT INTO owner VALUES ('');
