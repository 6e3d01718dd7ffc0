package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import dev.parlour.match.Catalog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.TableGame;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SlowHistoryTest {
    private static final String TAKE = "{'kind':'take','points':1}";

    /** Its moves wait for the test when they are played again on a worker. */
    private static final class SlowOnWorkers extends TableGame {
        final CompletableFuture<Void> stuck = new CompletableFuture<>();
        final CompletableFuture<Void> release = new CompletableFuture<Void>().orTimeout(60, TimeUnit.SECONDS);

        @Override
        public Step<State> play(State state, int seat, Move move, Dice dice) {
            if (Thread.currentThread().getName().startsWith("worker")) {
                stuck.complete(null);
                release.join();
            }
            return super.play(state, seat, move, dice);
        }
    }

    @Test
    void aMoveDoesNotWaitBehindAHistoryThatTakesTooLong() throws Exception {
        SlowOnWorkers rules = new SlowOnWorkers();
        ManualTime time = new ManualTime();
        try (TestServer server = new TestServer(new Catalog(List.of(rules)), time, "--memory")) {
            TwoPlayerRoom game = server.start("'game':'table','options':{'seats':2}");
            game.move(0, TAKE);
            game.move(1, TAKE);
            int asked = game.seat(0).post("{'type':'history','room':'%s'}", game.code());
            rules.stuck.get(60, TimeUnit.SECONDS);

            game.move(0, TAKE);

            assertThat(game.seat(0).received()).noneMatch(WireClient.where("/re", asked));
            time.spend(6_000);
            rules.release.complete(null);
            assertError(game.seat(0).answer(asked), "bad_message");
            assertHas(game.seat(0).answer(asked), "{'reason':'too_long'}");
        }
    }
}
