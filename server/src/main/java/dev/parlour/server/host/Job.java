package dev.parlour.server.host;

import dev.parlour.server.room.Command;
import dev.parlour.server.room.Opening;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A command waiting for its room. One that comes with a founding makes the room if there is none. */
record Job(Command command, @Nullable Founding founding, CompletableFuture<Void> done) {

    /** A wish for a room, and the number of codes that it has found taken. */
    record Founding(Opening opening, String origin, int attempt) {
        String code() {
            return RoomCodes.derive(origin, attempt);
        }

        Founding next() {
            return new Founding(opening, origin, attempt + 1);
        }
    }

    Job(Command command) {
        this(command, null, new CompletableFuture<>());
    }
}
