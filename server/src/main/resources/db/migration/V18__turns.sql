-- The seats that are to move in each unfinished game by correspondence. A room writes its rows again when it is loaded.
CREATE TABLE turn (
    room TEXT    NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) ${clustered};
