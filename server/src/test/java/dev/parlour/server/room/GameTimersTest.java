package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.TableGame;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A game's own timers, which here give each turn 30 seconds. */
@ParameterizedClass(name = "reloads: {0}")
@ValueSource(booleans = {false, true})
class GameTimersTest {
    @Parameter
    private boolean reloads;

    private TableFixture timed(TableGame game) {
        return new TableFixture(game, new TableGame.Options(4, 4, false, 30), reloads).filled();
    }

    @Test
    void aTimerRunsOutOnTimeAndAMoveCancelsIt() {
        TableFixture table = timed(new TableGame());
        table.pass(ofSeconds(29));
        table.take(table.anne, 3);
        assertThat(table.watcher.update().timerIn()).isEqualTo(30_000);

        table.pass(ofSeconds(30).minusMillis(1));
        assertThat(table.points()).containsExactly(3, 0, 0, 0);
        table.pass(Duration.ofMillis(1));
        assertThat(table.points()).containsExactly(3, 1, 0, 0);
    }

    @Test
    void aTimerKeepsWhatItHadLeftAcrossARestart() {
        TableFixture table = timed(new TableGame());
        table.pass(ofSeconds(20));

        table.fixture.restore();
        table.say(table.watcher, new ClientMessage.Watch(CODE));

        assertThat(table.watcher.update().timerIn()).isEqualTo(10_000);
        table.pass(ofSeconds(10));
        assertThat(table.points()).containsExactly(1, 0, 0, 0);
    }

    @Test
    void aMoveThatFindsTheTimerOverdueComesAfterIt() {
        TableFixture table = timed(new TableGame());
        table.fixture.now += 30_000;

        table.say(table.anne, new ClientMessage.Move(CODE, TableGame.take(4), 0));

        assertThat(table.anne.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.STALE_MOVE);
        assertThat(table.points()).containsExactly(1, 0, 0, 0);
    }

    @Test
    void aLateMoveIsStaleEvenIfTheTimerGaveItsSeatAnotherTurn() {
        TableFixture table = timed(new TableGame());
        List.of(table.anne, table.jack, table.mary, table.omar).forEach(who -> table.take(who, 4));
        ClientMessage.Move late = new ClientMessage.Move(
                CODE, TableGame.take(2), table.anne.update().turn());

        table.pass(ofSeconds(30));

        assertThat(table.anne.update().toMove()).containsExactly(0);
        assertThat(refusal(table.say(table.anne, late)).code()).isEqualTo(ErrorCode.STALE_MOVE);
    }

    @Test
    void aTimerThatRepeatsDoesNotSpoilAMoveOnItsWay() {
        TableFixture table = timed(new Chiming());

        table.pass(ofSeconds(1));
        table.pass(ofSeconds(1));
        table.say(table.anne, new ClientMessage.Move(CODE, TableGame.take(2), 0));

        assertThat(table.fixture.journal)
                .filteredOn(JournalEntry.Applied.class::isInstance)
                .hasSize(2);
        assertThat(table.points()).containsExactly(2, 0, 0, 0);
    }

    private static final class Chiming extends TableGame {
        @Override
        public List<Timer> timers(State state) {
            return List.of(new Timer("chime", ofSeconds(1)));
        }

        @Override
        public Step<State> onTimer(State state, String name, Dice dice) {
            return Step.to(state);
        }
    }
}
