package dev.parlour.server.host;

import static dev.parlour.server.host.HostFixture.people;
import static dev.parlour.server.host.HostFixture.refusal;
import static dev.parlour.server.testing.RaceGame.push;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.testing.CapturedLog;
import dev.parlour.server.testing.RaceGame;
import dev.parlour.server.testing.RecordingPeer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every match that ticks. {@link TicksMatchTest} runs it all again on the older interface. */
class RealTimeMatchTest {
    static final int ENDLESS = 1_000_000;
    private static final int COUNTDOWN = 3_000;

    final RaceGame game = game();
    final HostFixture host = new HostFixture(game);
    final List<RecordingPeer> players = people(8);
    final RecordingPeer anne = players.get(0);
    final RecordingPeer jack = players.get(1);
    String code;

    @AutoClose
    private final CapturedLog silenced = new CapturedLog("dev.parlour.server.host", Level.OFF);

    RaceGame game() {
        return new RaceGame.RealTime();
    }

    void start(int people, int bots, int speed, int countdown) {
        host.open(new RaceGame.Options(people + bots, speed, countdown, ENDLESS), players.subList(0, people), bots);
        code = anne.room().room();
    }

    CompletableFuture<Void> steer(RecordingPeer who, Payload input) {
        return host.say(who, new ClientMessage.Input(code, input, null));
    }

    long tick() {
        return anne.update().tick();
    }

    List<Integer> distances() {
        return anne.update().view().as(RaceGame.State.class).distances();
    }

    private List<String> notices() {
        return anne.all(ServerMessage.Notice.class).stream()
                .map(ServerMessage.Notice::code)
                .toList();
    }

    private void assertGoesOnAfterACountdownFrom(long tick) {
        assertThat(anne.update().paused()).isTrue();
        long left = anne.update().resumesIn();
        assertThat(left).isEqualTo(COUNTDOWN);
        host.pass(COUNTDOWN / 2);
        assertThat(tick()).isEqualTo(tick);
        host.pass(COUNTDOWN / 2 + 100);
        assertThat(anne.update().paused()).isNull();
        assertThat(tick()).isGreaterThan(tick);
    }

    @Test
    void eightWhoSteerAtEveryTickLoseNoTickAndCostOneUpdateEach() {
        start(8, 0, 50, 0);
        int entries = host.journal.rooms.get(code).size();

        for (int n = 0; n < 150; n++) {
            players.forEach(who -> steer(who, push(1)));
            host.pass(20);
        }

        assertThat(tick()).isEqualTo(150);
        assertThat(distances()).containsOnly(150);
        assertThat(anne.all(ServerMessage.Update.class)).hasSize(151);
        assertThat(host.journal.rooms.get(code)).hasSize(entries + entriesFor(150, 8));
    }

    /** Gives the journal entries of so many ticks, each with so many inputs. */
    int entriesFor(int ticks, int inputs) {
        return ticks;
    }

    @Test
    void anAckNamesTheSeatsLastInputOnceATickHasTakenIt() {
        start(2, 0, 10, 0);
        host.say(anne, new ClientMessage.Input(code, push(1), 6L));
        host.say(anne, new ClientMessage.Input(code, push(1), 7L));
        host.join(anne, code);
        assertThat(anne.update().ack()).isNull();

        host.pass(200);

        assertThat(anne.update().ack()).isEqualTo(7);
        assertThat(jack.update().ack()).isNull();
    }

    @Test
    void aFloodIsCutAtEightATickAndCostsTheOthersNothing() {
        start(2, 0, 10, 0);

        assertThat(IntStream.range(0, 100).mapToObj(n -> refusal(steer(jack, push(1)))))
                .filteredOn(ErrorCode.RATE_LIMITED::equals)
                .hasSize(92);
        steer(anne, push(1));
        host.pass(100);

        assertThat(distances()).containsExactly(1, 8);
    }

    @Test
    void anInputThatDoesNotBindOrIsFromAWatcherOrACrashedSeatChangesNothing() {
        start(3, 0, 10, 0);
        RecordingPeer watcher = players.get(7);
        host.say(watcher, new ClientMessage.Watch(code));
        steer(jack, push(RaceGame.CRASHES));
        host.pass(100);
        List<JournalEntry> before = List.copyOf(host.journal.rooms.get(code));

        assertThat(refusal(steer(anne, Payload.parse("{\"kind\":\"push\",\"by\":\"far\"}"))))
                .isEqualTo(ErrorCode.BAD_MESSAGE);
        assertThat(refusal(steer(watcher, push(1)))).isEqualTo(ErrorCode.NOT_IN_ROOM);
        assertThat(refusal(steer(jack, push(1)))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        host.pass(100);

        assertThat(distances()).containsOnly(0);
        assertThat(host.journal.rooms.get(code)).isEqualTo(before);
    }

    @Test
    void aCountdownInWhichNobodyMayMoveIsNoIdlenessOnAnOldServer() {
        host.time.advance(HostFixture.TIMEOUTS.idle().multipliedBy(10));
        start(2, 0, 10, 30);

        host.pass(5_000);

        assertThat(anne.update().result()).isNull();
        assertThat(anne.update().toMove()).containsExactly(0, 1);
    }

    @Test
    void whoeverKeepsSteeringIsNeverIdleAndWhoeverDoesNotIs() {
        start(3, 0, 5, 0);

        for (int n = 0; n < 7; n++) {
            steer(anne, push(1));
            steer(jack, push(1));
            host.pass(10_000);
        }

        assertThat(anne.update().result()).isNull();
        assertThat(anne.update().toMove()).containsExactly(0, 1);
    }

    @Test
    void afterARestartTheMatchStandsAtItsTickUntilAllAreBack() {
        start(2, 0, 10, 30);
        host.pass(1_200);
        host.restart(true);
        host.submit(code, new RoomCommand.Wake());
        host.pass(5_000);

        host.join(anne, code);
        host.pass(5_000);
        assertThat(tick()).isEqualTo(12);
        assertThat(anne.update().resumesIn()).isNull();

        host.join(jack, code);
        assertGoesOnAfterACountdownFrom(12);
    }

    @Test
    void theOthersGoOnOnceTheGraceOfOneWhoStaysAwayHasRunOut() {
        start(3, 0, 10, 0);
        host.pass(500);
        host.restart(true);
        host.join(anne, code);
        host.join(jack, code);

        host.pass(HostFixture.TIMEOUTS.grace().toMillis());

        assertThat(anne.update().toMove()).containsExactly(0, 1);
        assertGoesOnAfterACountdownFrom(5);
    }

    @Test
    void aMatchThatNobodyComesBackToIsAborted() {
        start(2, 0, 10, 0);
        host.pass(500);
        host.restart(true);
        host.submit(code, new RoomCommand.Wake());

        host.pass(HostFixture.TIMEOUTS.grace().toMillis());
        host.join(anne, code);

        assertThat(anne.update().result().reason()).isEqualTo(Result.ABORTED);
        assertThat(tick()).isEqualTo(5);
    }

    @Test
    void aMatchRunsOnWithoutOnePlayerAndPausesWithoutAny() {
        start(2, 0, 10, 0);
        host.submit(code, new RoomCommand.Gone(jack));
        host.pass(500);
        host.submit(code, new RoomCommand.Gone(anne));
        host.pass(5_000);

        host.join(anne, code);
        host.join(jack, code);

        assertGoesOnAfterACountdownFrom(5);
    }

    @Test
    void whileTheStoreHangsTheMatchStandsStillAndSaysSo() {
        start(2, 0, 10, 0);
        host.commits = false;
        host.pass(5_000);
        assertThat(tick()).isZero();
        assertThat(notices()).containsExactly(ServerMessage.Notice.STALLED);

        host.commits = true;
        host.settle();

        assertGoesOnAfterACountdownFrom(6);
    }

    @Test
    void aMatchAlsoSaysSoWhenAnotherRoomsCommitHasStoppedTheClock() {
        start(2, 0, 10, 0);
        host.pass(250);
        host.uptime.stopAt(host.uptime.millis());
        host.pass(5_000);
        assertThat(notices()).containsExactly(ServerMessage.Notice.STALLED);
        assertThat(anne.all(ServerMessage.Update.class)).hasSize(3);

        host.uptime.run();
        host.pass(100);

        assertGoesOnAfterACountdownFrom(2);
    }

    @Test
    void aCrowdThatComesDuringOneCommitDoesNotPauseTheMatch() {
        start(2, 0, 10, 0);
        host.commits = false;
        host.pass(100);
        IntStream.range(0, 100).forEach(n -> host.say(new RecordingPeer("W" + n), new ClientMessage.Watch(code)));

        host.commits = true;
        host.pass(900);

        assertThat(notices()).isEmpty();
        assertThat(tick()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTickWhoseCommitFailedIsShownOnlyIfItWasStored(boolean wasStored) {
        start(2, 0, 10, 0);
        host.pass(200);
        host.commits = false;
        steer(anne, push(5));
        host.pass(200);

        Runnable failure = wasStored ? host.journal::storeButReportFailure : host.journal::fail;
        failure.run();
        host.commits = true;
        host.pass(251);

        assertThat(notices()).containsExactly(ServerMessage.Notice.STALLED);
        assertThat(distances()).containsExactly(wasStored ? 5 : 0, 0);
        assertGoesOnAfterACountdownFrom(wasStored ? 3 : 2);
    }

    @Test
    void aTickThatThrowsAbortsItsOwnRoomOnly() {
        start(2, 0, 10, 0);
        host.open(game.defaults(), players.subList(2, 4), 0);

        steer(anne, push(RaceGame.THROWS));
        host.pass(1_000);

        assertThat(jack.update().result().reason()).isEqualTo(Result.ABORTED);
        assertThat(players.get(2).update().tick()).isEqualTo(20);
    }

    @Test
    void ticksThatOverrunGetHalfOfTheThreadUntilTheyAreQuickAgain() {
        start(2, 0, 50, 0);
        game.duringTick = () -> host.time.spend(100);
        host.pass(3_000);
        long spent = host.time.stopwatch();

        host.pass(10_000);
        assertThat(host.time.stopwatch() - spent).isBetween(4_800L, 5_200L);
        assertThat(notices()).containsExactly(ServerMessage.Notice.SLOWED);

        game.duringTick = () -> {};
        host.pass(2_000);
        long before = tick();
        host.pass(1_000);
        assertThat(tick() - before).isEqualTo(50);
    }

    @Test
    void oneLongTickIsCaughtUpOn() {
        start(2, 0, 50, 0);
        game.duringTick = () -> {
            game.duringTick = () -> {};
            host.time.spend(700);
        };

        host.pass(2_000);

        assertThat(tick()).isEqualTo(100);
        assertThat(notices()).isEmpty();
    }

    @Test
    void ticksThatKeepTakingASecondAbortTheMatch() {
        start(2, 0, 50, 0);
        game.duringTick = () -> host.time.spend(1_000);

        host.pass(10_000);

        assertThat(anne.update().result().reason()).isEqualTo(Result.ABORTED);
        assertThat(tick()).isEqualTo(3);
    }

    @Test
    void aBotSteersAtEveryTickWithNoDelayAndNotWhilePaused() {
        start(1, 1, 20, 0);
        host.pass(1_000);
        assertThat(distances()).containsExactly(0, 20);
        assertThat(host.moveSearches).isEmpty();

        host.botsSteer = false;
        host.submit(code, new RoomCommand.Gone(anne));
        host.pass(1_000);
        host.join(anne, code);
        host.pass(COUNTDOWN - 1);
        assertThat(host.inputSearches).isEmpty();

        host.botsSteer = true;
        host.pass(1_001);
        assertThat(distances().get(1)).isGreaterThanOrEqualTo(40);
    }

    @Test
    void aBotThatFallsBehindSkipsTicks() {
        start(1, 1, 20, 0);
        host.botsSteer = false;
        host.pass(1_000);
        assertThat(host.inputSearches).hasSize(1);

        host.botsSteer = true;
        host.pass(50);

        assertThat(distances()).containsExactly(0, 3);
    }

    @Test
    void aHundredRoomsOfEightAtTwentyTicksFitTheDefaults() {
        host.limits.tickBudget /= Runtime.getRuntime().availableProcessors();
        host.restart(true);

        assertThat(IntStream.range(0, 100)
                        .mapToObj(n -> host.open(new RaceGame.Options(8, 20, 0, ENDLESS), people(8), 0)))
                .allMatch(done -> done.isDone() && !done.isCompletedExceptionally());
    }

    @Test
    void aMatchCountsAsItsRateTimesItsSeatsFromItsOpeningToItsEnd() {
        host.limits.tickBudget = 100;
        host.restart(true);
        start(2, 0, 20, 0);
        RaceGame.Options forty = new RaceGame.Options(4, 10, 0, ENDLESS);

        assertThat(refusal(host.open(forty, people(1), 0))).isNull();
        assertThat(refusal(host.open(forty, people(1), 0))).isEqualTo(ErrorCode.SERVER_FULL);
        host.say(anne, new ClientMessage.Resign(code));
        assertThat(refusal(host.open(forty, people(1), 0))).isNull();
    }

    @Test
    void anAddressGetsAQuarterOfTheBudget() {
        host.limits.tickBudget = 320;
        host.restart(false);

        assertThat(IntStream.range(0, 3).mapToObj(n -> refusal(host.open(game.defaults(), people(2), 0))))
                .containsExactly(null, null, ErrorCode.RATE_LIMITED);
    }
}
