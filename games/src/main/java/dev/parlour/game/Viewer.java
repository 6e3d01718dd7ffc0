package dev.parlour.game;

import org.jspecify.annotations.Nullable;

/**
 * The player or watcher for whom a view is made.
 *
 * @param seat null for a watcher
 * @param gameOver also true when the game ended outside its rules, by resignation or on time
 */
public record Viewer(@Nullable Integer seat, boolean gameOver) {

    /** Says whether the viewer sits in this seat. */
    public boolean sitsIn(int other) {
        return seat != null && seat == other;
    }

    /** Says whether a seat's secrets are open to the viewer: always to their owner, and to all after the game. */
    public boolean maySee(int owner) {
        return gameOver || sitsIn(owner);
    }
}
