package dev.parlour.cli.replay;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ReplayViews;
import dev.parlour.cli.text.ResultText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ParlourApi;
import dev.parlour.match.Audit;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A server's own record of a game, which is shown by playing it through the rules again, here or at its server. */
public record MatchRecording(
        Replay replay, Catalog catalog, @Nullable ParlourApi server) implements Recording {

    @Override
    public String verify() {
        Audit.verify(replay, catalog);
        if (Boolean.TRUE.equals(replay.truncated())) {
            return "Room " + replay.room() + " is verified in part: the seed matches the commitment, and its first "
                    + replay.moves().size()
                    + " moves are legal. The later ones were not kept, so the result is unchecked.";
        }
        return "Room " + replay.room() + " is verified: the seed matches the commitment, all " + steps()
                + " are legal, and the result fits them.";
    }

    private String steps() {
        long others = replay.moves().stream()
                .filter(turn -> turn.seat() == Replay.Turn.NO_SEAT)
                .count();
        return (replay.moves().size() - others) + " moves"
                + (others == 0 ? "" : " and " + others + (others == 1 ? " other step" : " other steps"));
    }

    @Override
    public Pages pages() throws InterruptedException {
        ReplayViews views = server == null ? ReplayViews.of(replay, catalog) : ReplayViews.of(replay, catalog, server);
        Dialogue dialogue = GameUis.dialogue(replay.game());
        return new Pages(
                List.of(RoomText.heading(views.room()), RoomText.lineUp(views.room())),
                IntStream.rangeClosed(0, views.last())
                        .mapToObj(at -> page(views, views.view(at), dialogue))
                        .toList(),
                views.opening(dialogue));
    }

    private List<String> page(ReplayViews views, RoomView roomView, Dialogue dialogue) {
        List<String> lines = new ArrayList<>();
        views.caption(roomView).ifPresent(lines::add);
        roomView.update().events().forEach(event -> lines.addAll(dialogue.describeEvent(event, roomView)));
        lines.addAll(dialogue.draw(roomView));
        if (roomView.update().result() != null) {
            lines.add(ResultText.sentence(replay.result(), roomView));
        }
        return lines;
    }
}
