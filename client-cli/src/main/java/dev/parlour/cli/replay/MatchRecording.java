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
import dev.parlour.match.ReplayPlayback;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Replay;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
        if (catalog.find(replay.game(), replay.version())
                .filter(Rules::isRealTime)
                .isPresent()) {
            return Objects.requireNonNullElse(replay.ticks(), 0L) + " ticks and their " + inputs();
        }
        long others = replay.moves().stream()
                .filter(turn -> turn.seat() == Replay.Turn.NO_SEAT)
                .count();
        return (replay.moves().size() - others) + " moves"
                + (others == 0 ? "" : " and " + others + (others == 1 ? " other step" : " other steps"));
    }

    private String inputs() {
        int count = replay.moves().stream()
                .filter(ReplayPlayback::isTick)
                .mapToInt(turn -> turn.move().json().path("inputs").size())
                .sum();
        return count + (count == 1 ? " input" : " inputs");
    }

    @Override
    public Pages pages() throws InterruptedException {
        ReplayViews views = server == null ? ReplayViews.of(replay, catalog) : ReplayViews.of(replay, catalog, server);
        Dialogue dialogue = GameUis.dialogue(replay.game());
        List<String> heading = List.of(RoomText.heading(views.room()), RoomText.lineUp(views.room()));
        if (views.isRealTime()) {
            return new Pages(heading, List.of(summary(views, dialogue)), 0);
        }
        return new Pages(
                heading,
                IntStream.rangeClosed(0, views.last())
                        .mapToObj(at -> page(views, views.view(at), dialogue))
                        .toList(),
                views.opening(dialogue));
    }

    /** A real-time match has too many positions to print, so it gets its length, its counts of events and its end. */
    private List<String> summary(ReplayViews views, Dialogue dialogue) {
        Duration length = Duration.ZERO;
        Map<String, Integer> events = new TreeMap<>();
        for (int at = 0; at <= views.last(); at++) {
            length = length.plus(views.shownFor(at));
            views.view(at).update().events().forEach(event -> events.merge(event.kind(), 1, Integer::sum));
        }
        RoomView end = views.view(views.last());
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "The match ran for %.1f seconds: %d ticks, with %s.",
                length.toNanos() / 1e9,
                end.update().tick(),
                inputs()));
        if (!events.isEmpty()) {
            lines.add(events.entrySet().stream()
                    .map(kind -> kind.getKey() + " " + kind.getValue())
                    .collect(Collectors.joining(", ", "Events: ", ".")));
        }
        lines.addAll(dialogue.draw(end));
        lines.add(ResultText.sentence(replay.result(), end));
        return lines;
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
