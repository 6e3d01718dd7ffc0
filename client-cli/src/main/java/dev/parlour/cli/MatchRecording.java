package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.words.Wording;
import dev.parlour.game.Viewer;
import dev.parlour.match.Audit;
import dev.parlour.match.Catalog;
import dev.parlour.match.Playback;
import dev.parlour.match.Playback.Frame;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A server's own record of a game, which is shown by playing it through the rules again. */
record MatchRecording(Replay replay) implements Recording {
    private static final Viewer HINDSIGHT = new Viewer(null, true);

    @Override
    public String verify() {
        Audit.verify(replay, Catalog.installed());
        return "Room " + replay.room() + " is verified: the seed matches the commitment, all "
                + replay.moves().size() + " moves are legal, and the result fits them.";
    }

    @Override
    public Pages pages() {
        List<Frame> frames = Playback.frames(replay, Catalog.installed());
        Room room = room();
        Dialogue dialogue = Dialogue.of(replay.game());
        return new Pages(
                List.of(Wording.heading(room), Wording.lineUp(room)),
                IntStream.range(0, frames.size())
                        .mapToObj(at -> page(at, frames.get(at), at == frames.size() - 1, room, dialogue))
                        .toList());
    }

    private Room room() {
        List<@Nullable Occupant> players = replay.players().stream()
                .map(p -> p == null
                        ? null
                        : new Occupant(p.name(), p.guest(), p.bot(), false, p.level(), p.rating(), p.ratingChange()))
                .toList();
        return new Room(
                replay.room(),
                replay.game(),
                replay.options(),
                replay.clock(),
                replay.rated(),
                RoomStatus.OVER,
                null,
                players,
                0,
                new Offers(List.of(), List.of()),
                replay.commitment(),
                null);
    }

    private List<String> page(int at, Frame frame, boolean end, Room room, Dialogue dialogue) {
        var view = frame.match().view(HINDSIGHT);
        var scene = new Scene(
                room, new Update(room.room(), at, 0, frame.match().toMove(), null, view, frame.events(), null));
        int last = replay.moves().size();
        List<String> lines = new ArrayList<>();
        if (at > 0 && at <= last) {
            Replay.Turn turn = replay.moves().get(at - 1);
            lines.add("Move " + at + " of " + last + ": " + scene.name(turn.seat()) + ", "
                    + turn.move().kind() + (turn.left() == null ? "" : " [" + Wording.time(turn.left()) + "]"));
        }
        frame.events().forEach(event -> lines.addAll(dialogue.narrate(event, scene)));
        lines.addAll(dialogue.draw(scene));
        if (end) {
            lines.add(Wording.result(replay.result(), scene));
        }
        return lines;
    }
}
