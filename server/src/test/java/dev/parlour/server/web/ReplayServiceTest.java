package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import dev.parlour.server.address.Address;
import dev.parlour.server.testing.Schedulers;
import dev.parlour.server.testing.TickingCounterGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The limits, on records that would take too long to make by playing. */
class ReplayServiceTest {
    private static final Address CLIENT = new Address(false, 1);
    private static final String SEED = "00".repeat(32);

    private final TickingCounterGame game = new TickingCounterGame();
    private final Catalog catalog = new Catalog(List.of(game));

    private static Replay world(int padding, int moves, long ticks) {
        return new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                "metronome",
                1,
                Payload.of(new TickingCounterGame.Options(padding)),
                null,
                false,
                0,
                List.of(),
                "",
                SEED,
                Collections.nCopies(moves, new Replay.Turn(0, TickingCounterGame.speed(30), null, null)),
                ticks,
                new Result(null, Result.EXPIRED, SEED));
    }

    private JsonNode page(Replay replay, int from, LongSupplier millis) {
        WebResponse response = new ReplayService(catalog, Schedulers.on(Runnable::run), millis, waited -> {})
                .frames(CLIENT, "K7QM2XPD", () -> completedFuture(Optional.of(replay)), from)
                .join();
        return Payload.parse(UTF_8.decode(response.body()).toString()).json();
    }

    @Test
    void aPageEndsAtFiveHundredFramesOrAMebibyte() {
        assertThat(page(world(0, 700, 0), 0, () -> 0).path("frames")).hasSize(500);
        assertThat(page(world(0, 700, 0), 500, () -> 0).path("frames")).hasSize(201);
        assertThat(page(world(300_000, 700, 0), 0, () -> 0).path("frames")).hasSize(4);
    }

    @Test
    void ticksAfterTheLastMoveMakeOneMoreFrame() {
        assertThat(page(world(0, 1, 90), 0, () -> 0).at("/frames/2/view/beats").asInt())
                .isEqualTo(90);
    }

    @Test
    void aWeekOfTicksIsRefusedUnplayedAndWhatCameBeforeIsShown() {
        Replay week = world(0, 1, 7 * 86_400 * 30);

        assertThat(page(week, 0, () -> 0).path("frames")).hasSize(2);
        assertThat(page(week, 2, () -> 0).path("code").asString()).isEqualTo("too_long");
        assertThat(game.ticksRun).hasValue(0);
    }

    @Test
    void slowTicksAreGivenUpAfterFiveSeconds() {
        JsonNode answer = page(world(0, 1, 500_000), 2, () -> game.ticksRun.get() * 100);

        assertThat(answer.path("code").asString()).isEqualTo("too_long");
        assertThat(game.ticksRun).hasValue(51);
    }

    @Test
    void slowMovesAreGivenUpAfterFiveSeconds() {
        AtomicLong now = new AtomicLong();
        LongSupplier aSecondEach = () -> now.addAndGet(1000);

        assertThat(page(world(0, 5000, 0), 0, aSecondEach).path("frames")).hasSize(6);
        assertThat(page(world(0, 5000, 0), 4000, aSecondEach).path("code").asString())
                .isEqualTo("too_long");
    }

    @Test
    void anAddressThatFillsTheQueueIsRefusedAndAnotherIsServed() {
        List<Runnable> running = new ArrayList<>();
        ReplayService replays = new ReplayService(catalog, Schedulers.on(running::add), () -> 0, waited -> {});
        CompletableFuture<Optional<Replay>> none = completedFuture(Optional.empty());
        for (int each = 0; each <= ReplayService.MAX_WAITING; each++) {
            assertThat(replays.frames(CLIENT, "K7QM2XPD", () -> none, 0)).isNotDone();
        }
        assertThat(replays.frames(CLIENT, "K7QM2XPD", () -> none, 0)).isCompletedExceptionally();

        CompletableFuture<WebResponse> other = replays.frames(new Address(false, 2), "K7QM2XPD", () -> none, 0);
        running.get(1).run();
        assertThat(other).isCompleted();

        running.get(0).run();
        assertThat(replays.frames(CLIENT, "K7QM2XPD", () -> none, 0)).isNotDone();
    }
}
