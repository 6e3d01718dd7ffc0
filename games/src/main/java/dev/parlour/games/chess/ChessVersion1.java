package dev.parlour.games.chess;

import dev.parlour.game.Status;

/**
 * Version 1 of the rules. It differs only in drawing a relaxed game once neither side has the pieces to checkmate,
 * though a king could still be taken. Standard games, and relaxed games stored under this version, are played by it.
 */
public final class ChessVersion1 extends Chess {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public Status status(ChessState state) {
        Status status = state.status();
        return status instanceof Status.ToMove && state.board().neitherCanMate()
                ? Status.drawn(ChessState.INSUFFICIENT_MATERIAL)
                : status;
    }
}
