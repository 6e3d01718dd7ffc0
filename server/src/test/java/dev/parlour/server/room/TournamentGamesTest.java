package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static dev.parlour.server.testing.CountingGame.add;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.RecordingPeer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentGamesTest {
    private final RecordingPeer anne = new RecordingPeer("Anne");
    private final RecordingPeer jack = new RecordingPeer("Jack");
    private final RecordingPeer program = new RecordingPeer(new Player("id-Deep", "Deep", false, true));
    private final RecordingPeer watcher = new RecordingPeer("Watcher");
    private RoomFixture room;

    private RoomEffects open(TimeControl clock, List<Integer> missedLast, SeatedPlayer... players) {
        GameTerms terms = new GameTerms("tally", 1, Payload.of(new CountingGame.Options(2)), clock, true);
        RoomSpec spec = RoomSpec.ofTournament(
                "key", terms, List.of(players), new TournamentGame("CONTEST2", "The Cup", 1, missedLast));
        room = new RoomFixture(new CountingGame(), spec);
        RoomEffects opened = room.handle(new RoomCommand.Open(spec.places()));
        watch();
        return opened;
    }

    private RoomEffects open(RecordingPeer first, RecordingPeer second) {
        return open(null, List.of(), seated(first), seated(second));
    }

    private void start(TimeControl clock, RecordingPeer first, RecordingPeer second) {
        open(clock, List.of(), seated(first), seated(second));
        room.join(first);
        room.join(second);
    }

    private static SeatedPlayer seated(RecordingPeer who) {
        return new SeatedPlayer(who.player, null, 1500);
    }

    private void watch() {
        room.say(watcher, new ClientMessage.Watch(CODE));
    }

    private void restart() {
        room.restore();
        watch();
    }

    private void assertEnded(Integer winner, String reason) {
        assertThat(watcher.room().status()).isEqualTo(RoomStatus.OVER);
        assertResult(winner, reason);
    }

    private void assertResult(Integer winner, String reason) {
        assertThat(watcher.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(winner, reason);
    }

    /** Checks that the game lasts exactly so much longer. */
    private void assertEndsAfter(Duration time, Integer winner, String reason) {
        room.pass(time.minusMillis(1));
        assertThat(room.journal).noneMatch(JournalEntry.Ended.class::isInstance);
        room.pass(ofMillis(1));
        assertResult(winner, reason);
    }

    @Test
    void bothAreInvitedAndTheGameStartsWhenBothHaveJoined() {
        assertThat(open(anne, program).activities())
                .extracting(RoomChangeNotification::invitation)
                .allMatch(notice -> "CONTEST2".equals(notice.tournament()))
                .extracting(ServerMessage.Notice::message, ServerMessage.Notice::forfeitIn)
                .containsExactly(
                        tuple("Your game against Deep in The Cup is ready.", 60_000L),
                        tuple("Your game against Anne in The Cup is ready.", 30_000L));
        assertThat(watcher.room().forfeitIn()).containsExactly(60_000L, 30_000L);

        room.pass(ofSeconds(5));
        room.join(anne);
        assertThat(anne.room().forfeitIn()).containsExactly(null, 25_000L);
        assertThat(anne.room().tournament()).isEqualTo("CONTEST2");

        room.join(program);
        assertThat(anne.update().toMove()).containsExactly(0);
        assertThat(anne.room().limits().idle()).isEqualTo(120);
        assertThat(program.room().limits().idle()).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"false,false,60", "true,false,30", "false,true,10", "true,true,10"})
    void whoeverDoesNotComeLoses(boolean isProgram, boolean missedLast, int seconds) {
        RecordingPeer late = isProgram ? program : jack;
        open(null, missedLast ? List.of(1) : List.of(), seated(anne), seated(late));
        room.join(anne);

        assertEndsAfter(ofSeconds(seconds), 0, Result.NO_SHOW);
        assertEnded(0, Result.NO_SHOW);

        restart();
        room.join(late);
        assertThat(late.update().result().places()).containsExactly(1, 2);
    }

    @Test
    void aGameThatBothMissHasNoPlaces() {
        open(program, anne);

        assertEndsAfter(ofSeconds(60), null, Result.NO_SHOW);
        assertThat(watcher.update().result().places()).isNull();
    }

    @Test
    void whoComesInTimeBeatsOneWhoIsOverdueAtOnce() {
        open(program, anne);
        room.pass(ofSeconds(45));
        room.join(anne);
        room.pass(Duration.ZERO);

        assertEnded(1, Result.NO_SHOW);
    }

    @Test
    void whoCameAndWentBeatsOneWhoNeverCame() {
        open(anne, jack);
        room.join(anne);
        room.handle(new RoomCommand.Gone(anne));

        assertEndsAfter(ofSeconds(60), 0, Result.NO_SHOW);
    }

    @Test
    void whoCameAndWentIsAwaitedAgain() {
        open(anne, jack);
        room.join(anne);
        room.pass(ofSeconds(50));
        room.handle(new RoomCommand.Gone(anne));
        room.join(jack);

        assertEndsAfter(ofSeconds(60), 1, Result.NO_SHOW);
    }

    @Test
    void aRestartBeginsTheWaitAgain() {
        open(anne, program);
        room.join(anne);
        room.pass(ofSeconds(29));
        restart();
        room.join(anne);

        assertEndsAfter(ofSeconds(30), 0, Result.NO_SHOW);
    }

    @Test
    void aCorrespondenceGameWaitsAsLongAsItsClockThroughRestarts() {
        open(TimeControl.ofPerMove(86_400), List.of(1), seated(anne), seated(jack));
        room.join(anne);
        room.pass(ofDays(1).dividedBy(2));
        restart();

        assertEndsAfter(ofDays(1).dividedBy(2), 0, Result.NO_SHOW);
    }

    @Test
    void theServersBotWinsAnUnratedGameIfItsOpponentStaysAway() {
        open(null, List.of(), SeatedPlayer.serverBot(Level.EASY, 0), seated(anne));

        assertThat(watcher.room().rated()).isFalse();
        assertEndsAfter(ofSeconds(60), 0, Result.NO_SHOW);
    }

    @Test
    void leavingBeforeTheStartLosesAndChangesNoRating() {
        open(anne, jack);
        RoomSummary stored =
                room.say(jack, new ClientMessage.Leave(CODE)).commit().summary();

        assertEnded(0, Result.NO_SHOW);
        assertThat(stored.leavesRecord()).isTrue();
        assertThat(stored.changesRatings()).isFalse();
    }

    @Test
    void leavingBeforeTheFirstMoveResigns() {
        start(null, anne, jack);
        RoomSummary stored =
                room.say(anne, new ClientMessage.Leave(CODE)).commit().summary();

        assertResult(1, Result.RESIGNED);
        assertThat(stored.changesRatings()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"false,no_show", "true,resigned"})
    void aPlayerWhoIsExpelledLosesOnce(boolean started, String reason) {
        open(anne, jack);
        room.join(anne);
        if (started) {
            room.join(jack);
        }
        room.handle(new RoomCommand.Expel(anne.player.id()));

        assertResult(1, reason);
        assertThat(anne.update().result().reason()).isEqualTo(reason);
        assertThat(room.handle(new RoomCommand.Expel(jack.player.id())).commit())
                .isNull();
    }

    @Test
    void aGameThatIsCalledOffStaysSo() {
        open(anne, jack);
        RoomSummary stored = room.handle(new RoomCommand.End()).commit().summary();

        assertThat(stored.ended().reason()).isEqualTo(Result.ABORTED);
        assertThat(stored.leavesRecord()).isTrue();
        assertThat(room.handle(new RoomCommand.Expel(jack.player.id())).commit())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"false,,120", "true,,20", "false,600,120", "false,10,30", "true,600,20"})
    void aFirstMoveThatNeverComesLoses(boolean isProgram, Integer onClock, int seconds) {
        start(onClock == null ? null : new TimeControl(onClock, 0), isProgram ? program : anne, jack);

        assertEndsAfter(ofSeconds(seconds), 1, Result.TIMEOUT);
    }

    @Test
    void aProgramWithAClockMayThinkForLonger() {
        start(new TimeControl(60, 0), program, jack);
        room.move(program, add(1));
        room.move(jack, add(1));

        assertEndsAfter(ofSeconds(60), 1, Result.TIMEOUT);
    }

    @Test
    void absenceLosesAgainstTheServersBotTooAndBeforeAnyMove() {
        open(null, List.of(), seated(anne), SeatedPlayer.serverBot(Level.EASY, 1));
        room.join(anne);
        room.handle(new RoomCommand.Gone(anne));

        assertEndsAfter(ofSeconds(60), 1, Result.ABANDONED);
    }

    @Test
    void aProgramThatIsSlowToReturnAfterARestartStillHasItsTurn() {
        start(null, anne, program);
        restart();
        room.join(anne);
        room.move(anne, add(1));
        room.pass(ofSeconds(59));
        room.join(program);

        assertEndsAfter(ofSeconds(21), 0, Result.TIMEOUT);
    }

    @Test
    void aGameToWhichNeitherReturnsIsNoDraw() {
        start(null, program, anne);
        room.move(program, add(1));
        room.move(anne, add(1));
        restart();

        assertEndsAfter(ofSeconds(60), null, Result.ABORTED);
    }

    @Test
    void thereIsNoAbortTakebackOrRematch() {
        start(null, anne, jack);
        ServerMessage.Failure abort = refusal(room.say(anne, new ClientMessage.Abort(CODE)));
        room.move(anne, add(1));
        ServerMessage.Failure takeback = refusal(room.say(anne, new ClientMessage.Takeback(CODE, true, null)));
        room.say(anne, new ClientMessage.Resign(CODE));
        ServerMessage.Failure rematch = refusal(room.say(anne, new ClientMessage.Rematch(CODE, true)));

        assertThat(Stream.of(abort, takeback, rematch))
                .allMatch(each -> each.message().contains("tournament"));
        assertThat(anne.all(ServerMessage.Update.class)).allMatch(update -> update.abortable() == null);
    }

    @Test
    void anUnratedGameHasNoTakebacksEither() {
        open(null, List.of(), seated(anne), SeatedPlayer.serverBot(Level.EASY, 1));
        room.join(anne);
        room.move(anne, add(1));

        assertThat(anne.update().undoable()).isNull();
        assertThat(refusal(room.say(anne, new ClientMessage.Takeback(CODE, true, null)))
                        .reason())
                .isEqualTo(Takebacks.CANNOT_TAKE_BACK);
    }
}
