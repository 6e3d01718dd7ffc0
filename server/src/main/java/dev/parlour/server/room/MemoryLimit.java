package dev.parlour.server.room;

import dev.parlour.server.message.Refusal;

/** Decides whether a move may leave a game's state at a given size. */
@FunctionalInterface
public interface MemoryLimit {
    MemoryLimit NONE = (mover, bytes) -> {};

    /** Reserves so many bytes for the state, or throws a {@link Refusal}. */
    void reserve(Caller mover, long bytes);
}
