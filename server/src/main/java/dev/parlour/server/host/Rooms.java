package dev.parlour.server.host;

import dev.parlour.server.room.Command;
import dev.parlour.server.room.Opening;
import java.util.concurrent.CompletableFuture;

/**
 * All the rooms, by code. A future completes once the room has sent what it had to say, and fails with a
 * {@link dev.parlour.server.room.Refusal} if the room could say nothing.
 */
public interface Rooms {

    /** Opens a room, or finds the one that this opening's key has already led to. */
    CompletableFuture<Void> open(Opening opening);

    /** Hands a room a command, loading it from the store if need be. One thread's commands keep their order. */
    CompletableFuture<Void> submit(String code, Command command);

    /** Hands a room a command whose failure nobody needs to hear of. */
    default void tell(String code, Command command) {
        submit(code, command);
    }
}
