package dev.parlour.cli.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Frame;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryCursorTest {
    private static final ServerMessage.Room ROOM = new ServerMessage.Room(
            "ROOM",
            "any",
            Payload.parse("{}"),
            null,
            false,
            RoomStatus.PLAYING,
            0,
            List.of(),
            0,
            new Offers(List.of(), List.of()),
            "",
            null);

    private final HistoryCursor cursor = new HistoryCursor();

    /** Answers the cursor's requests with pages of at most three frames, and gives the position that it then shows. */
    private int shownOf(int total) {
        for (var ask = cursor.missing("ROOM"); ask.isPresent(); ask = cursor.missing("ROOM")) {
            int size = Math.min(3, ask.get().size());
            int from = Objects.requireNonNullElse(ask.get().from(), total - size);
            List<Frame> frames = IntStream.range(from, Math.min(total, from + size))
                    .mapToObj(number -> new Frame(Payload.of(Map.of("number", number)), List.of(0), List.of(), null))
                    .toList();
            cursor.accept(new ServerMessage.History("ROOM", from, total, frames));
        }
        RoomView view = cursor.view(ROOM).orElseThrow();
        assertThat(view.mayMove()).isFalse();
        return view.update().view().json().get("number").asInt();
    }

    @Test
    void stepsBeforeTheFirstAnswerCountAndShortPagesAreFollowedUp() {
        cursor.step(-30);
        assertThat(shownOf(101)).isEqualTo(69);
        cursor.step(-500);
        assertThat(shownOf(101)).isZero();
    }

    @Test
    void aNewMoveLeavesThePlaceAndMovesThePresent() {
        assertThat(shownOf(11)).isEqualTo(9);
        cursor.gameMoved();
        assertThat(shownOf(12)).isEqualTo(9);
        cursor.step(1);
        assertThat(shownOf(12)).isEqualTo(10);
        assertThat(cursor.isAtPresent()).isFalse();
        cursor.step(1);
        assertThat(cursor.isAtPresent()).isTrue();
    }
}
