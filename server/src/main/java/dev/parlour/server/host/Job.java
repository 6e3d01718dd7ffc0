package dev.parlour.server.host;

import dev.parlour.server.room.Command;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A command waiting for its room. One that comes with a founding makes the room if there is none. */
public record Job(Command command, @Nullable Founding founding, CompletableFuture<Void> done) {
    public Job(Command command) {
        this(command, null, new CompletableFuture<>());
    }

    public Job(Founding founding) {
        this(new Command.Open(founding.opening().places()), founding, new CompletableFuture<>());
    }

    /** Whoever asked can ask again; news, such as a closed connection, comes only once and has to be kept. */
    boolean hasAsker() {
        return command instanceof Command.Request || command instanceof Command.Join || command instanceof Command.Open;
    }
}
