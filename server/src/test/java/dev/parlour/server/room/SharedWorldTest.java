package dev.parlour.server.room;

import static dev.parlour.server.testing.TickingCounterGame.speed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.RecordingPeer;
import dev.parlour.server.testing.TickingCounterGame;
import java.lang.ref.WeakReference;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SharedWorldTest {

    private final TickingCounterGame game = new TickingCounterGame();
    private RoomFixture world = new RoomFixture(game, null, null).waiting();

    private static long beats(RecordingPeer who) {
        return who.update().view().as(TickingCounterGame.State.class).beats();
    }

    private void run(int seconds) {
        for (int millis = 0; millis < seconds * 1000; millis++) {
            world.pass(Duration.ofMillis(1));
        }
    }

    @Test
    void itStartsWithItsFirstPlayerAndOthersComeAndGo() {
        assertThat(world.anne.update().toMove()).containsExactly(0);
        world.join(world.jack);
        assertThat(world.anne.update().toMove()).containsExactly(0, 1);

        world.say(world.anne, new ClientMessage.Leave(RoomFixture.CODE));

        assertThat(world.jack.update().toMove()).containsExactly(1);
        assertThat(world.jack.update().result()).isNull();
        assertThat(world.jack.all(ServerMessage.Update.class))
                .extracting(ServerMessage.Update::seq)
                .containsExactly(2L, 3L);
    }

    @Test
    void aNewcomerTakesTheSeatOfWhoeverHasBeenAwayLongestButNotOfAnyoneWhoIsThere() {
        RecordingPeer mary = new RecordingPeer("Mary");
        RecordingPeer late = new RecordingPeer("Late");
        world.join(world.jack);
        world.join(mary);
        world.join(late);
        assertThat(late.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.ROOM_FULL);

        world.handle(new RoomCommand.Gone(mary));
        run(1);
        world.handle(new RoomCommand.Gone(world.jack));
        world.join(late);

        assertThat(late.last(ServerMessage.Room.class).seat()).isEqualTo(2);
    }

    @Test
    void aMoveIsLetGoOnceItIsPlayed() {
        WeakReference<Object> move = new WeakReference<>(((JournalEntry.Moved)
                        world.move(world.anne, speed(0)).commit().entries().get(0))
                .move());
        world.journal.clear();

        await().until(() -> {
            System.gc();
            return move.get() == null;
        });
    }

    @Test
    void nobodyResignsAndItEndsAWeekAfterTheLastMove() {
        world.say(world.anne, new ClientMessage.Resign(RoomFixture.CODE));
        assertThat(world.anne.last(ServerMessage.Failure.class).message()).contains("send leave");
        world.pass(Duration.ofDays(6));
        world.move(world.anne, speed(0));
        world.pass(Duration.ofDays(6));
        assertThat(world.anne.update().result()).isNull();

        world.pass(Duration.ofDays(1));

        assertThat(world.anne.update().result().reason()).isEqualTo(Result.EXPIRED);
    }

    @Test
    void ticksKeepTheirRateAndAddNothingToTheJournal() {
        world.move(world.anne, speed(30));
        int entries = world.journal.size();

        run(60);

        assertThat(beats(world.anne)).isEqualTo(1800);
        assertThat(world.journal).hasSize(entries);
        assertThat(world.anne.all(ServerMessage.Update.class)).hasSize(1802);
    }

    @Test
    void itStandsStillWhileNobodyIsThere() {
        world.move(world.anne, speed(10));
        run(1);
        world.handle(new RoomCommand.Gone(world.anne));
        world.pass(Duration.ofHours(1));

        world.join(world.anne);
        assertThat(beats(world.anne)).isEqualTo(10);
        run(1);
        assertThat(beats(world.anne)).isEqualTo(20);
    }

    @Test
    void wheneverItIsRestoredItIsAtOrPastWhatWasSeenAndGetsThereQuickly() {
        for (int round = 1; round <= 12; round++) {
            world.move(world.anne, speed(round % 4 * 10));
            run(round);
            ServerMessage.Update seen = world.anne.update();
            long before = beats(world.anne);
            game.ticksRun.set(0);

            world.restore();
            world.join(world.anne);

            assertThat(beats(world.anne)).isBetween(before, before + 150);
            assertThat(world.anne.update().seq()).isGreaterThanOrEqualTo(seen.seq());
            assertThat(world.anne.update().turn()).isEqualTo(round);
            assertThat(game.ticksRun).hasValueLessThanOrEqualTo(150);
        }
    }

    @Test
    void aPausedWorldComesBackExactlyAsItWas() {
        world.move(world.anne, speed(30));
        run(7);
        world.move(world.anne, speed(0));
        long seq = world.anne.update().seq();

        world.restore();
        world.join(world.anne);

        assertThat(beats(world.anne)).isEqualTo(210);
        assertThat(world.anne.update().seq()).isEqualTo(seq);
    }

    @Test
    void aBigWorldKeepsItsSpeedAndIsShownWithinTheByteBudget() {
        world = new RoomFixture(game, Payload.of(new TickingCounterGame.Options(300_000)), null).waiting();
        world.move(world.anne, speed(30));
        world.anne.messages.clear();

        run(10);

        assertThat(world.anne.messages.size() * 300_000L)
                .isBetween(9 * TickScheduler.BYTES_PER_SECOND, 10 * TickScheduler.BYTES_PER_SECOND + 300_000);
        world.move(world.anne, speed(0));
        assertThat(beats(world.anne)).isEqualTo(300);
    }
}
