package dev.parlour.server.room;

import org.jspecify.annotations.Nullable;

/** The durable state of one seat. */
final class SeatState {
    @Nullable
    SeatedPlayer player;

    MoveTotals moves = MoveTotals.NONE;

    /** When the seat's turn began, from which its idle limit runs. */
    long turnBegan;

    /** Whether the seat is kept for a player who has yet to join. It counts only before the start. */
    boolean invited;

    int drawOfferedOnTurn = -1;
    int takebackAskedOnTurn = -1;

    /** How many of the turns that {@link #moves} counts are not part of the game, because of takebacks. */
    int voidTurns;

    /** Why the player is out of a game that others played on, or null if they are in it. */
    @Nullable
    String forfeited;
}
