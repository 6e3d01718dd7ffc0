package dev.parlour.game;

/** A {@link Game} that scores a win, for the tables of high scores. */
public interface HasScores<S> {

    /** Scores a game that this seat has won by the rules. */
    Score score(S state, int winner);
}
