package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.testing.CountingGame.add;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.RecordingPeer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLimitsTest {
    private static final Payload PLACE = Payload.ofKind(new BattleshipMove.Place("destroyer", List.of("A1", "A2")));
    private static final Payload CLEAR = Payload.ofKind(new BattleshipMove.Clear());
    private static final Payload AUTO = Payload.ofKind(new BattleshipMove.AutoPlace());

    /** A game in which both have moved, and it is Anne's turn. */
    private static RoomFixture underWay(TimeControl clock) {
        RoomFixture fixture = RoomFixture.between(new CountingGame(), clock);
        fixture.move(fixture.anne, add(1));
        fixture.move(fixture.jack, add(1));
        return fixture;
    }

    private static void assertEnded(RecordingPeer seenBy, Integer winner, String reason) {
        assertThat(seenBy.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(winner, reason);
    }

    @Test
    void aMoveCostsItsTimeAndEarnsTheIncrement() {
        RoomFixture fixture = underWay(new TimeControl(60, 2));
        fixture.pass(ofSeconds(5));
        fixture.move(fixture.anne, add(1));

        assertThat(fixture.jack.update().clocks()).containsExactly(59_000L, 62_000L);
    }

    @Test
    void eachClockWaitsForItsSeatsFirstMove() {
        RoomFixture fixture = RoomFixture.between(new CountingGame(), new TimeControl(10, 0));
        assertThat(fixture.jack.update().clocksWaiting()).containsExactly(0, 1);
        fixture.pass(ofSeconds(29));
        fixture.move(fixture.anne, add(1));
        assertThat(fixture.jack.update().clocksWaiting()).containsExactly(1);
        assertThat(fixture.jack.update().forfeitIn()).containsExactly(null, 30_000L);

        fixture.pass(ofSeconds(29));
        fixture.restore();
        fixture.join(fixture.anne);
        fixture.join(fixture.jack);
        fixture.move(fixture.jack, add(1));

        assertThat(fixture.jack.update().clocks()).containsExactly(10_000L, 10_000L);
        assertThat(fixture.jack.update().clocksWaiting()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"10, 30", "180, 180", "1800, 600", "259200, 259200"})
    void aFirstMoveThatDoesNotComeAbortsTheGame(int clock, int limit) {
        RoomFixture fixture = RoomFixture.between(new CountingGame(), new TimeControl(clock, 0));
        fixture.move(fixture.anne, add(1));
        fixture.pass(ofSeconds(limit).minusMillis(1));
        assertThat(fixture.anne.update().result()).isNull();

        fixture.pass(ofMillis(1));

        assertEnded(fixture.anne, null, Result.ABORTED);
    }

    @Test
    void bothClocksRunWhileBothMayMove() {
        RoomFixture fixture = RoomFixture.between(new Battleship(), new TimeControl(60, 2));
        fixture.move(fixture.anne, PLACE);
        fixture.move(fixture.jack, PLACE);
        fixture.pass(ofSeconds(5));
        fixture.move(fixture.anne, AUTO);
        fixture.pass(ofSeconds(10));
        fixture.move(fixture.jack, CLEAR);

        assertThat(fixture.jack.update().clocks()).containsExactly(57_000L, 45_000L);
    }

    @Test
    void placingAndClearingShipsEarnsNoTime() {
        RoomFixture fixture = RoomFixture.between(new Battleship(), new TimeControl(60, 2));
        fixture.move(fixture.anne, PLACE);
        for (int i = 0; i < 10; i++) {
            fixture.pass(ofSeconds(1));
            fixture.move(fixture.anne, i % 2 == 0 ? CLEAR : PLACE, 500);
        }

        assertThat(fixture.anne.update().clocks().get(0)).isEqualTo(50_000L);
    }

    @Test
    void placingAndClearingShipsDoesNotPutOffTheIdleLimit() {
        RoomFixture fixture = RoomFixture.between(new Battleship(), null);
        fixture.move(fixture.jack, AUTO);
        fixture.pass(ofMinutes(9));
        fixture.move(fixture.anne, PLACE);
        fixture.pass(ofMinutes(1));

        assertEnded(fixture.anne, 1, Result.TIMEOUT);
    }

    @Test
    void theFlagFallsAtZeroAndNotBefore() {
        RoomFixture fixture = underWay(new TimeControl(60, 0));
        fixture.pass(ofMillis(59_999));
        assertThat(fixture.jack.update().result()).isNull();

        fixture.pass(ofMillis(1));

        assertEnded(fixture.jack, 1, Result.TIMEOUT);
        assertThat(fixture.jack.update().clocks()).containsExactly(0L, 60_000L);
    }

    @Test
    void aMoveAfterTheFlagFellGetsGameOverEvenIfNoAlarmHasRung() {
        RoomFixture fixture = underWay(new TimeControl(60, 0));
        fixture.now += 60_001;

        fixture.move(fixture.anne, add(98));

        assertThat(fixture.anne.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.GAME_OVER);
        assertEnded(fixture.anne, 1, Result.TIMEOUT);
    }

    @Test
    void lagIsForgivenAndTheFlagWaitsForAMoveOnItsWay() {
        RoomFixture fixture = underWay(new TimeControl(10, 0));
        fixture.pass(ofMillis(1_300));
        fixture.move(fixture.anne, add(1), 300);
        fixture.move(fixture.jack, add(1));
        assertThat(fixture.anne.update().clocks().get(0)).isEqualTo(9_000L);

        fixture.pass(ofMillis(9_200));
        fixture.move(fixture.anne, add(1), 300);

        assertThat(fixture.anne.update().result()).isNull();
        assertThat(fixture.anne.update().clocks().get(0)).isEqualTo(100L);
    }

    @Test
    void claimedLagCannotBeFarmed() {
        RoomFixture fixture = underWay(new TimeControl(60, 0));
        fixture.move(fixture.anne, add(1), 10_000);
        assertThat(fixture.anne.update().clocks().get(0))
                .as("after an instant move")
                .isEqualTo(60_000L);

        for (int turn = 0; turn < 30; turn++) {
            fixture.move(fixture.jack, add(1));
            fixture.pass(ofSeconds(1));
            fixture.move(fixture.anne, add(1), 10_000);
        }

        assertThat(fixture.anne.update().clocks().get(0))
                .as("30 s used, a tenth of the clock forgiven")
                .isEqualTo(36_000L);
    }

    @Test
    void aPlayerBackJustBeforeTheGraceEndsPlaysOn() {
        RoomFixture fixture = underWay(null);
        fixture.handle(new RoomCommand.Gone(fixture.anne));
        fixture.pass(ofMillis(59_999));
        fixture.join(fixture.anne);
        fixture.pass(ofMinutes(5));
        fixture.move(fixture.anne, add(98));

        assertEnded(fixture.jack, 0, "hundred");
    }

    @Test
    void aPlayerBackJustAfterItGetsTheResult() {
        RoomFixture fixture = underWay(null);
        fixture.handle(new RoomCommand.Gone(fixture.anne));
        fixture.now += 60_000;
        fixture.join(fixture.anne);

        assertEnded(fixture.anne, 1, Result.ABANDONED);
    }

    @Test
    void whenBothAreGoneTheFirstToGoLoses() {
        RoomFixture fixture = underWay(null);
        fixture.handle(new RoomCommand.Gone(fixture.jack));
        fixture.pass(ofSeconds(30));
        fixture.handle(new RoomCommand.Gone(fixture.anne));
        fixture.pass(ofSeconds(30));
        fixture.join(fixture.anne);

        assertEnded(fixture.anne, 0, Result.ABANDONED);
    }

    @Test
    void whenNeitherReturnsAfterARestartNobodyLoses() {
        RoomFixture fixture = underWay(null);
        fixture.restore();
        fixture.pass(ofSeconds(60));
        fixture.join(fixture.anne);

        assertEnded(fixture.anne, null, Result.ABORTED);
    }

    @Test
    void aGameAgainstABotWaitsADay() {
        RoomFixture fixture = RoomFixture.againstBot(new CountingGame());
        fixture.handle(new RoomCommand.Gone(fixture.anne));

        assertThat(fixture.room.deadline()).isEqualTo(ofDays(1).toMillis());
    }

    @Test
    void onlyTheClockEndsACorrespondenceGame() {
        RoomFixture fixture = underWay(new TimeControl((int) ofDays(3).toSeconds(), 0));
        fixture.handle(new RoomCommand.Gone(fixture.anne));
        fixture.pass(ofHours(71));
        fixture.say(fixture.jack, new ClientMessage.Watch(CODE));
        assertThat(fixture.jack.update().result()).isNull();

        fixture.pass(ofHours(1));

        assertEnded(fixture.jack, 1, Result.TIMEOUT);
    }
}
