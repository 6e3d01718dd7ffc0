package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.WireClient;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** One game of Battleship as its two players know it: the moves that were confirmed, and the newest update. */
final class TrackedBattleship {
    record Move(int seat, JsonNode move) {}

    private final String code;
    private final List<ReconnectingGuest> seats;

    private final List<Move> confirmed = new ArrayList<>();
    private JsonNode update;
    private boolean unanswered;

    TrackedBattleship(List<ReconnectingGuest> seats, JsonNode first) {
        this.seats = seats;
        code = first.get("room").stringValue();
        update = first;
    }

    /**
     * Brings both players back. The room may not be behind what either of them saw, nor ahead by more than was sent.
     */
    void rejoin(OutcomeCounts counts) {
        int seen = seats.stream().mapToInt(guest -> guest.seq(code)).max().orElseThrow();
        int sent = update.get("seq").intValue() + (unanswered ? 1 : 0);
        for (ReconnectingGuest guest : seats) {
            assertHas(guest.expect("room", "{'type':'join','room':'%s'}", code), "{'seat':%d}", seats.indexOf(guest));
            assertThat(guest.awaitUpdate(code::equals).get("seq").intValue())
                    .as("the seq of %s on coming back", code)
                    .isBetween(seen, sent);
        }
        if (unanswered) {
            counts.resent().incrementAndGet();
        }
    }

    /** Sends the next move, which is the same again until it is confirmed, and says whether it was. */
    boolean move() {
        int seat = update.at("/toMove/0").intValue();
        int turn = (int) confirmed.stream().filter(move -> move.seat() == seat).count();
        JsonNode move = WireClient.json(ScanningBattleshipBot.move(turn, update));
        unanswered = true;
        JsonNode answer = seats.get(seat).ask("{'type':'move','room':'%s','turn':%d,'move':%s}", code, turn, move);
        if (ReconnectingGuest.isUnavailable(answer)) {
            return false;
        }
        assertHas(
                answer,
                "{'type':'update','turn':%d,'seq':%d}",
                turn + 1,
                update.get("seq").intValue() + 1);
        unanswered = false;
        confirmed.add(new Move(seat, move));
        update = answer;
        return true;
    }

    boolean isOver() {
        return update.hasNonNull("result");
    }

    ReconnectingGuest winner() {
        return seats.get(update.at("/result/winner").intValue());
    }

    String code() {
        return code;
    }

    List<ReconnectingGuest> seats() {
        return seats;
    }

    /** Asserts that a replay holds the confirmed moves, each once and in order, and the result that was shown. */
    void assertIs(JsonNode replay) {
        assertThat(replay.get("moves")
                        .valueStream()
                        .map(turn -> new Move(turn.get("seat").intValue(), turn.get("move"))))
                .as("the moves of %s", code)
                .containsExactlyElementsOf(confirmed);
        assertHas(replay, "{'rated':true,'result':%s}", update.get("result"));
        assertHas(replay.get("result"), "{'reason':'fleet_sunk'}");
    }
}
