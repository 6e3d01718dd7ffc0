package dev.parlour.games.chess.engine;

/** Receives the evaluation terms that are found in a position. */
interface TermCollector {

    /** Adds one weight of a term {@code count} times. The count is negative for the side that is not to move. */
    void add(EvaluationTerm term, int index, int count);
}
