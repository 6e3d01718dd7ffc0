package dev.parlour.game;

/**
 * A {@link Game} in which a seat that could not win by the rules never wins by forfeit. If {@link #couldWin} is false
 * for a seat, the game is drawn when its opponent resigns, leaves or stays away, as it is when their time runs out.
 */
public interface JudgesForfeits<S> extends JudgesTimeouts<S> {}
