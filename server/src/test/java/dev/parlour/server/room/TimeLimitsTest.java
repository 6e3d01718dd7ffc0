package dev.parlour.server.room;

import static dev.parlour.server.room.Scene.CODE;
import static dev.parlour.server.testing.Tally.add;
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
import dev.parlour.server.testing.Inbox;
import dev.parlour.server.testing.Tally;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeLimitsTest {
    private static final Payload PLACE = Payload.ofKind(new BattleshipMove.Place("destroyer", List.of("A1", "A2")));
    private static final Payload CLEAR = Payload.ofKind(new BattleshipMove.Clear());
    private static final Payload AUTO = Payload.ofKind(new BattleshipMove.AutoPlace());

    /** A game in which both have moved, and it is Anne's turn. */
    private static Scene underWay(TimeControl clock) {
        Scene scene = Scene.between(new Tally(), clock);
        scene.move(scene.anne, add(1));
        scene.move(scene.jack, add(1));
        return scene;
    }

    private static void assertEnded(Inbox seenBy, Integer winner, String reason) {
        assertThat(seenBy.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(winner, reason);
    }

    @Test
    void aMoveCostsItsTimeAndEarnsTheIncrement() {
        Scene scene = Scene.between(new Tally(), new TimeControl(60, 2));
        scene.pass(ofSeconds(5));
        scene.move(scene.anne, add(1));

        assertThat(scene.jack.update().clocks()).containsExactly(57_000L, 60_000L);
    }

    @Test
    void bothClocksRunWhileBothMayMove() {
        Scene scene = Scene.between(new Battleship(), new TimeControl(60, 2));
        scene.pass(ofSeconds(5));
        scene.move(scene.anne, AUTO);
        scene.pass(ofSeconds(10));
        scene.move(scene.jack, PLACE);

        assertThat(scene.jack.update().clocks()).containsExactly(57_000L, 45_000L);
    }

    @Test
    void placingAndClearingShipsEarnsNoTime() {
        Scene scene = Scene.between(new Battleship(), new TimeControl(60, 2));
        for (int i = 0; i < 10; i++) {
            scene.pass(ofSeconds(1));
            scene.move(scene.anne, i % 2 == 0 ? PLACE : CLEAR, 500);
        }

        assertThat(scene.anne.update().clocks().get(0)).isEqualTo(50_000L);
    }

    @Test
    void placingAndClearingShipsDoesNotPutOffTheIdleLimit() {
        Scene scene = Scene.between(new Battleship(), null);
        scene.move(scene.jack, AUTO);
        scene.pass(ofMinutes(9));
        scene.move(scene.anne, PLACE);
        scene.pass(ofMinutes(1));

        assertEnded(scene.anne, 1, Result.TIMEOUT);
    }

    @Test
    void theFlagFallsAtZeroAndNotBefore() {
        Scene scene = underWay(new TimeControl(60, 0));
        scene.pass(ofMillis(59_999));
        assertThat(scene.jack.update().result()).isNull();

        scene.pass(ofMillis(1));

        assertEnded(scene.jack, 1, Result.TIMEOUT);
        assertThat(scene.jack.update().clocks()).containsExactly(0L, 60_000L);
    }

    @Test
    void aMoveAfterTheFlagFellGetsGameOverEvenIfNoAlarmHasRung() {
        Scene scene = underWay(new TimeControl(60, 0));
        scene.now += 60_001;

        scene.move(scene.anne, add(98));

        assertThat(scene.anne.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.GAME_OVER);
        assertEnded(scene.anne, 1, Result.TIMEOUT);
    }

    @Test
    void lagIsForgivenAndTheFlagWaitsForAMoveOnItsWay() {
        Scene scene = Scene.between(new Tally(), new TimeControl(10, 0));
        scene.pass(ofMillis(1_300));
        scene.move(scene.anne, add(1), 300);
        scene.move(scene.jack, add(1));
        assertThat(scene.anne.update().clocks().get(0)).isEqualTo(9_000L);

        scene.pass(ofMillis(9_200));
        scene.move(scene.anne, add(1), 300);

        assertThat(scene.anne.update().result()).isNull();
        assertThat(scene.anne.update().clocks().get(0)).isEqualTo(100L);
    }

    @Test
    void claimedLagCannotBeFarmed() {
        Scene scene = Scene.between(new Tally(), new TimeControl(60, 0));
        scene.move(scene.anne, add(1), 10_000);
        assertThat(scene.anne.update().clocks().get(0))
                .as("after an instant move")
                .isEqualTo(60_000L);

        for (int turn = 0; turn < 30; turn++) {
            scene.move(scene.jack, add(1));
            scene.pass(ofSeconds(1));
            scene.move(scene.anne, add(1), 10_000);
        }

        assertThat(scene.anne.update().clocks().get(0))
                .as("30 s used, a tenth of the clock forgiven")
                .isEqualTo(36_000L);
    }

    @Test
    void aPlayerBackJustBeforeTheGraceEndsPlaysOn() {
        Scene scene = underWay(null);
        scene.handle(new Command.Gone(scene.anne));
        scene.pass(ofMillis(59_999));
        scene.join(scene.anne);
        scene.pass(ofMinutes(5));
        scene.move(scene.anne, add(98));

        assertEnded(scene.jack, 0, "hundred");
    }

    @Test
    void aPlayerBackJustAfterItGetsTheResult() {
        Scene scene = underWay(null);
        scene.handle(new Command.Gone(scene.anne));
        scene.now += 60_000;
        scene.join(scene.anne);

        assertEnded(scene.anne, 1, Result.ABANDONED);
    }

    @Test
    void whenBothAreGoneTheFirstToGoLoses() {
        Scene scene = underWay(null);
        scene.handle(new Command.Gone(scene.jack));
        scene.pass(ofSeconds(30));
        scene.handle(new Command.Gone(scene.anne));
        scene.pass(ofSeconds(30));
        scene.join(scene.anne);

        assertEnded(scene.anne, 0, Result.ABANDONED);
    }

    @Test
    void whenNeitherReturnsAfterARestartNobodyLoses() {
        Scene scene = underWay(null);
        scene.restore();
        scene.pass(ofSeconds(60));
        scene.join(scene.anne);

        assertEnded(scene.anne, null, Result.ABORTED);
    }

    @Test
    void aGameThatOneSideNeverBeganIsAbortedWithoutWaitingOutALongClock() {
        Scene scene = Scene.between(new Tally(), new TimeControl(1800, 0));
        scene.move(scene.anne, add(1));
        scene.pass(ofMinutes(10));

        assertEnded(scene.anne, null, Result.ABORTED);
    }

    @Test
    void aGameAgainstABotWaitsADay() {
        Scene scene = Scene.againstBot(new Tally());
        scene.handle(new Command.Gone(scene.anne));

        assertThat(scene.room.deadline()).isEqualTo(ofDays(1).toMillis());
    }

    @Test
    void onlyTheClockEndsACorrespondenceGame() {
        Scene scene = underWay(new TimeControl((int) ofDays(3).toSeconds(), 0));
        scene.handle(new Command.Gone(scene.anne));
        scene.pass(ofHours(71));
        scene.say(scene.jack, new ClientMessage.Watch(CODE));
        assertThat(scene.jack.update().result()).isNull();

        scene.pass(ofHours(1));

        assertEnded(scene.jack, 1, Result.TIMEOUT);
    }
}
