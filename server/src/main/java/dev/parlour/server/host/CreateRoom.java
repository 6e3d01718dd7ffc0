package dev.parlour.server.host;

import dev.parlour.match.Seed;
import dev.parlour.server.room.RoomSpec;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A request to create a room, with the count of codes that it has found taken.
 *
 * @param origin a hash of the request's idempotency key, which the room stores so that a retry finds the same room
 */
public record CreateRoom(RoomSpec spec, String origin, int attempt) {
    /** Gives the first code that is free, or belongs to the room that this request already created. */
    public static CompletableFuture<String> atFirstFreeCode(
            RoomSpec spec, Function<CreateRoom, CompletableFuture<Void>> tryCode) {
        CompletableFuture<String> done = new CompletableFuture<>();
        new CreateRoom(spec, originOf(spec), 0).atFirstFreeCode(tryCode, done);
        return done;
    }

    public static String originOf(RoomSpec spec) {
        return Seed.sha256Hex(spec.key());
    }

    public String code() {
        return RoomCodes.derive(origin, attempt);
    }

    private void atFirstFreeCode(
            Function<CreateRoom, CompletableFuture<Void>> tryCode, CompletableFuture<String> done) {
        tryCode.apply(this).whenComplete((opened, failure) -> {
            if (failure == null) {
                done.complete(code());
            } else if (failure instanceof RoomCodeTakenException) {
                new CreateRoom(spec, origin, attempt + 1).atFirstFreeCode(tryCode, done);
            } else {
                done.completeExceptionally(failure);
            }
        });
    }
}
