package dev.parlour.games.chess.engine;

/** Takes down what is found in a position. */
interface TermCollector {

    /** Notes that one weight of a term applies so many times: more than 0 for the side to move, less for the other. */
    void add(EvaluationTerm term, int index, int count);
}
