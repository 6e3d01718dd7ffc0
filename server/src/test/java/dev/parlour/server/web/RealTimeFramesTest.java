package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import dev.parlour.server.address.Address;
import dev.parlour.server.testing.Schedulers;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The frames of a real-time match, and what paging through them costs. */
class RealTimeFramesTest {
    private static final String SEED = "00".repeat(32);

    record None() {}

    record Count(int ticks) {}

    /** Counts its ticks, and runs faster after the first. */
    private final class Counting implements RealTimeGame<None, Count, None, Count> {
        @Override
        public About about() {
            return new About("counting", "Counting", "Wait.");
        }

        @Override
        public None defaults() {
            return new None();
        }

        @Override
        public Count start(Setup<None> setup) {
            return new Count(0);
        }

        @Override
        public Status status(Count count) {
            return Status.toMove(0, 1);
        }

        @Override
        public int ticksPerSecond(Count count) {
            return count.ticks() == 0 ? 1 : 30;
        }

        @Override
        public Step<Count> tick(Count count, List<Input<None>> inputs, Dice dice) {
            ticksRun++;
            return Step.to(new Count(count.ticks() + 1), count);
        }

        @Override
        public Count view(Count count, Viewer viewer) {
            return count;
        }
    }

    private int ticksRun;
    private int reads;
    private long now;
    private final ReplayService service = new ReplayService(
            new Catalog(List.of(new Counting())), Schedulers.on(Runnable::run), () -> now, waited -> {});

    private JsonNode page(String room, long ticks, int from) {
        Replay replay = new Replay(
                Replay.FORMAT,
                room,
                "counting",
                1,
                Payload.of(new None()),
                null,
                false,
                0,
                Collections.nCopies(2, new Participant("Anne", true, false, null, null, null)),
                "",
                SEED,
                List.of(),
                ticks,
                new Result(0, Result.RESIGNED, SEED));
        WebResponse response = service.frames(
                        new Address(false, 1),
                        room,
                        () -> {
                            reads++;
                            return completedFuture(Optional.of(replay));
                        },
                        from)
                .join();
        return Payload.parse(UTF_8.decode(response.body()).toString()).json();
    }

    @Test
    void eachTickHasAFrameWithItsEventsAndItsRate() {
        JsonNode frames = page("A", 2, 0).path("frames");
        assertThat(frames).extracting(frame -> frame.path("tick").asInt()).containsExactly(0, 1, 2);
        assertThat(frames)
                .extracting(frame -> frame.path("ticksPerSecond").asInt())
                .containsExactly(1, 30, 30);
        assertThat(frames).extracting(frame -> frame.path("events").size()).containsExactly(0, 1, 1);
    }

    @Test
    void fetchingEveryPageReadsAndPlaysTheMatchOnce() {
        for (int from = 0; from < 2000; from += 500) {
            assertThat(page("A", 1999, from).at("/frames/0/view/ticks").asInt()).isEqualTo(from);
            now += 10_000;
        }
        assertThat(ticksRun).isEqualTo(1999);
        assertThat(reads).isOne();
    }

    @Test
    void anEarlierPageOrAnotherRoomStartsAfresh() {
        page("A", 1999, 500);
        assertThat(page("B", 1200, 1000).path("total").asInt()).isEqualTo(1201);
        assertThat(page("A", 1999, 7).at("/frames/0/view/ticks").asInt()).isEqualTo(7);
    }

    @Test
    void onlyAFewMatchesAreKeptAndNotForLong() {
        for (int room = 0; room <= IdlePagers.MAX_KEPT; room++) {
            page("R" + room, 1999, 0);
        }
        reads = 0;
        page("R0", 1999, 500);
        now += IdlePagers.MAX_IDLE_MILLIS + 1;
        page("R0", 1999, 1000);
        assertThat(reads).isEqualTo(2);
    }

    @Test
    void aFrameBeyondTheLimitOnStepsIsRefusedUnplayed() {
        assertThat(page("A", 2_000_000, 1_000_001).path("code").asString()).isEqualTo("too_long");
        assertThat(ticksRun).isZero();
    }
}
