package dev.parlour.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PromisedRoomsTest {
    private static final RemoteRoomSpec PAIRING =
            new RemoteRoomSpec("key", null, true, null, List.of(), null, null, null, null, null);

    private record Attempt(CompletableFuture<Void> withdrawn, CompletableFuture<Void> done) {}

    private final List<Attempt> attempts = new ArrayList<>();
    private final PromisedRooms promised = new PromisedRooms(this::open, Runnable::run);

    private CompletableFuture<Void> open(RemoteRoomSpec spec, CompletableFuture<Void> withdrawn) {
        Attempt attempt = new Attempt(withdrawn, new CompletableFuture<>());
        attempts.add(attempt);
        return attempt.done();
    }

    @Test
    void aPairingIsOpenedAndRetriedWhileAnyoneWaitsForIt() {
        promised.add(PAIRING, Set.of(1L, 2L));
        promised.forget(1);

        promised.openAll();
        attempts.get(0).done().completeExceptionally(Refusal.unavailable());

        assertThat(attempts).hasSize(2);
    }

    @Test
    void aPairingWhosePlayersHaveGoneOrQueuedAgainIsNotOpened() {
        promised.add(PAIRING, Set.of(1L, 2L));
        promised.forget(1);
        promised.stopWaiting(2);

        assertThat(promised.add(PAIRING, Set.of(2L)))
                .as("a repeat counts as new")
                .isFalse();
        promised.openAll();

        assertThat(attempts).isEmpty();
    }

    @Test
    void anOpeningIsWithdrawnWhenItsLastPlayerGoes() {
        promised.add(PAIRING, Set.of(1L));
        promised.openAll();

        promised.forget(1);
        attempts.get(0).done().completeExceptionally(Refusal.unavailable());

        assertThat(attempts)
                .singleElement()
                .matches(attempt -> attempt.withdrawn().isDone());
    }
}
