package dev.parlour.server.host;

import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import java.util.concurrent.CompletableFuture;

/**
 * All the rooms, by code. A future completes once the room has sent what it had to say, and fails with a
 * {@link dev.parlour.server.message.Refusal} if the room could say nothing.
 */
public interface Rooms {

    /** Opens a room, or finds the one that this key has already led to, and gives its code. */
    CompletableFuture<String> open(RoomSpec spec);

    /** Hands a room a command, loading it from the store if need be. One thread's commands keep their order. */
    CompletableFuture<Void> submit(String code, RoomCommand command);

    /** Hands a room a command whose failure nobody needs to hear of. */
    default void tell(String code, RoomCommand command) {
        submit(code, command);
    }
}
