package dev.parlour.cli.games.snakes;

import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.GameTextResource;
import dev.parlour.games.snakes.Snakes;
import dev.parlour.protocol.Codec;
import java.util.Map;

/** The sentences that the terminal shares with the page. */
record SnakesText(Map<String, String> goals, String steer, String crashed, String comingBack, String otherCrashed) {
    static final SnakesText SHARED = GameTextResource.read("snakes", SnakesText.class);

    String goal(Snakes.Mode mode) {
        return goals.getOrDefault(Codec.word(mode), "");
    }

    String crashOf(int seat, RoomView roomView) {
        return roomView.isMine(seat) ? crashed : otherCrashed.replace("{name}", roomView.name(seat));
    }
}
