package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.JudgesForfeits;
import dev.parlour.game.JudgesTimeouts;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Anne's forfeit comes to in a game that Jack cannot win, by the interface that the game implements. */
class ForfeitsTest {
    public record Nothing() {}

    static class TimeoutsJudged implements Game<Nothing, Integer, Nothing, Nothing>, JudgesTimeouts<Integer> {
        @Override
        public About about() {
            return new About("lopsided", "Lopsided", "Take turns. Only the first seat could win.");
        }

        @Override
        public Nothing defaults() {
            return new Nothing();
        }

        @Override
        public Integer start(Setup<Nothing> setup) {
            return 0;
        }

        @Override
        public Status status(Integer moves) {
            return Status.toMove(moves % 2);
        }

        @Override
        public Step<Integer> play(Integer moves, int seat, Nothing move, Dice dice) {
            return Step.to(moves + 1);
        }

        @Override
        public Nothing view(Integer moves, Viewer viewer) {
            return new Nothing();
        }

        @Override
        public boolean couldWin(Integer moves, int seat) {
            return seat == 0;
        }
    }

    static final class ForfeitsJudged extends TimeoutsJudged implements JudgesForfeits<Integer> {}

    @ParameterizedTest
    @CsvSource({
        "true, resign, , resigned",
        "true, leave, , resigned",
        "true, drop, , abandoned",
        "true, idle, , timeout",
        "false, resign, 1, resigned",
        "false, leave, 1, resigned",
        "false, drop, 1, abandoned",
        "false, idle, , timeout"
    })
    void aForfeitIsDrawnOnlyIfTheGameJudgesItsKind(boolean judgesAll, String act, Integer winner, String reason) {
        RoomFixture fixture = RoomFixture.between(judgesAll ? new ForfeitsJudged() : new TimeoutsJudged(), null);
        fixture.move(fixture.anne, Payload.ofKind(new Nothing()));
        fixture.move(fixture.jack, Payload.ofKind(new Nothing()));

        switch (act) {
            case "resign" -> fixture.say(fixture.anne, new ClientMessage.Resign(CODE));
            case "leave" -> fixture.say(fixture.anne, new ClientMessage.Leave(CODE));
            case "drop" -> fixture.handle(new RoomCommand.Gone(fixture.anne));
            default -> fixture.pass(Duration.ZERO);
        }
        fixture.pass(Duration.ofHours(1));

        assertThat(fixture.jack.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(winner, reason);
    }
}
