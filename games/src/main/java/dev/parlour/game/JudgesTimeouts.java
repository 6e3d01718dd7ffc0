package dev.parlour.game;

/**
 * A {@link Game} in which running out of time is not always a loss. {@link JudgesForfeits} extends this to resigning
 * and leaving.
 */
public interface JudgesTimeouts<S> {

    /** Says whether a seat could still win by the rules. If not, its opponent running out of time is a draw. */
    boolean couldWin(S state, int seat);
}
