package dev.parlour.cli.roompage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ResultText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the top row and the result say of a table of eight, in two teams. */
class TableRowTest {
    private final RoomTracker tracker = new RoomTracker(() -> 0);

    private RoomView show(List<Integer> toMove, Result result) {
        List<Occupant> players = new ArrayList<>();
        for (String name : "Anne Ben Cleo Dan Eve Finn Gus Hal".split(" ")) {
            String forfeited = name.equals("Ben") || name.equals("Dan") ? Result.TIMEOUT : null;
            players.add(new Occupant(
                    name,
                    true,
                    false,
                    !name.equals("Eve"),
                    null,
                    null,
                    null,
                    null,
                    players.size() % 2,
                    forfeited,
                    name.equals("Ben"),
                    null));
        }
        Payload none = Payload.parse("{}");
        tracker.accept(new Room(
                "R",
                "any",
                none,
                null,
                false,
                RoomStatus.PLAYING,
                0,
                players,
                0,
                new Offers(List.of(), List.of()),
                "",
                null));
        tracker.accept(new Update(
                "R", 1, 0, toMove, null, none, List.of(), null, result, null, null, 27_000L, null, null, null, null,
                null, null, null));
        return tracker.view();
    }

    @Test
    void eightFitInEightyColumnsWithTheirTeamsAndTheTimer() {
        Canvas row = new Canvas(78, 1, true);
        new PlayersRow(tracker, false).draw(row, show(List.of(0), null), false);
        assertThat(row.toString())
                .containsSubsequence("▸A:Anne", "B:Ben*", "A:Cleo", "B:Dan×", "A:Eve~", "B:Hal", "Your move 0:27");
    }

    @Test
    void aSecretTurnNamesNobody() {
        assertThat(RoomText.waiting(show(List.of(), null))).isEqualTo("Waiting for the others...");
    }

    @Test
    void partnersWinAndLoseTogether() {
        assertThat(told(1, 2, 1, 2, 2, 2, 2, 2)).isEqualTo("Game over: you and Cleo win (goal)!");
        assertThat(told(2, 1, 2, 1, 2, 1, 2, 1)).isEqualTo("Game over: you lose; Ben and 3 others win (goal).");
        assertThat(told(1, 1, 1, 1, 1, 1, 1, 1)).isEqualTo("Game over: a draw (goal).");
    }

    private String told(Integer... places) {
        Result result = new Result(null, "goal", "", List.of(places));
        return ResultText.sentence(result, show(List.of(), result));
    }
}
