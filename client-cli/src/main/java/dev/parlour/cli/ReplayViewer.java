package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.game.Viewer;
import dev.parlour.match.Playback.Frame;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.List;
import java.util.Locale;

/** Shows a finished game with nothing hidden: a move at a time to a person, and all of it to a pipe. */
final class ReplayViewer {
    private static final Viewer HINDSIGHT = new Viewer(null, true);

    private final Terminal terminal;
    private final Replay replay;
    private final List<Frame> frames;
    private final Dialogue dialogue;
    private final Room room;
    private final int last;

    ReplayViewer(Terminal terminal, Replay replay, List<Frame> frames) {
        this.terminal = terminal;
        this.replay = replay;
        this.frames = frames;
        dialogue = Dialogue.of(replay.game());
        last = frames.size() - 1;
        List<Occupant> players = replay.players().stream()
                .map(p -> new Occupant(p.name(), p.guest(), p.bot(), false, p.level(), p.rating(), p.ratingChange()))
                .toList();
        room = new Room(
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

    void show() {
        terminal.say(Wording.heading(room));
        terminal.say(Wording.lineUp(room));
        int at = 0;
        while (at <= last) {
            draw(at);
            at = terminal.interactive() ? ask(at) : at + 1;
        }
    }

    /** Gives the frame to show next, which is past the last when the person has seen enough. */
    private int ask(int at) {
        while (true) {
            terminal.say(
                    at == last
                            ? "Enter to finish; or back, start, a move's number:"
                            : "Enter for the next move; or back, start, end, a move's number, quit:");
            String word = terminal.readLine().orElse("quit").toLowerCase(Locale.ROOT);
            int next = switch (word) {
                case "", "n", "next" -> at + 1;
                case "b", "back" -> Math.max(0, at - 1);
                case "s", "start" -> 0;
                case "e", "end" -> last;
                case "q", "quit", "exit" -> last + 1;
                default -> word.matches("\\d{1,9}") ? Math.min(last, Integer.parseInt(word)) : -1;
            };
            if (next >= 0) {
                return next;
            }
        }
    }

    private void draw(int at) {
        Frame frame = frames.get(at);
        var view = frame.match().view(HINDSIGHT);
        var scene = new Scene(
                room, new Update(room.room(), at, 0, frame.match().toMove(), null, view, frame.events(), null));
        terminal.say("");
        if (at > 0) {
            Replay.Turn turn = replay.moves().get(at - 1);
            terminal.say("Move " + at + " of " + last + ": " + scene.name(turn.seat()) + ", "
                    + turn.move().kind() + (turn.left() == null ? "" : " [" + Wording.time(turn.left()) + "]"));
        }
        frame.events().forEach(event -> terminal.say(dialogue.narrate(event, scene)));
        terminal.say(dialogue.draw(scene));
        if (at == last) {
            terminal.say(Wording.result(replay.result(), scene));
        }
    }
}
