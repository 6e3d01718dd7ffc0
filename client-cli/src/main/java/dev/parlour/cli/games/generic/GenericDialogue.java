package dev.parlour.cli.games.generic;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomView;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Presents a game that this client does not know. Moves come from a menu if the game lists them, and else as JSON. */
final class GenericDialogue implements Dialogue {
    private static final int MOST_LISTED = 20;

    /** The moves that the last line could have meant, which the next prompt lists in place of all. */
    private List<MoveMenu.Entry> narrowed = List.of();

    @Override
    public List<String> help() {
        return List.of(
                "Pick a listed move by its number, or by some of its words and numbers.",
                "Any move may also be typed as JSON: {\"kind\": ...}");
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        return List.of(phrases(roomView).event(event.json()));
    }

    @Override
    public List<String> draw(RoomView roomView) {
        return Stream.concat(boards(roomView).lines().stream(), facts(roomView).stream())
                .toList();
    }

    @Override
    public List<String> choices(RoomView roomView) {
        List<MoveMenu.Entry> listed = narrowed.isEmpty() ? menu(roomView).entries() : narrowed;
        narrowed = List.of();
        return list(listed);
    }

    @Override
    public String prompt(RoomView roomView) {
        if (roomView.ticks() && legal(roomView).isEmpty()) {
            return "Steer, in JSON:";
        }
        return legal(roomView).isEmpty() ? "Your move, as JSON:" : "Your move, by number or words:";
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        if (legal(roomView).isEmpty() || line.startsWith("{")) {
            try {
                return new ParsedLine.Move(Payload.parse(line));
            } catch (BadJsonException e) {
                return new ParsedLine.Reply(e.getMessage());
            }
        }
        List<MoveMenu.Entry> found = menu(roomView).matching(line);
        narrowed = found.size() > 1 ? found : List.of();
        return switch (found.size()) {
            case 0 -> new ParsedLine.Reply("No move matches '" + line + "'.");
            case 1 -> new ParsedLine.Move(found.get(0).move());
            default -> new ParsedLine.Reply(found.size() + " moves match '" + line + "'.");
        };
    }

    BoardsLayout boards(RoomView roomView) {
        return BoardsLayout.of(roomView.update().view().json(), legal(roomView));
    }

    List<String> facts(RoomView roomView) {
        return phrases(roomView).facts(roomView.update().view().json());
    }

    MoveMenu menu(RoomView roomView) {
        return MoveMenu.of(legal(roomView), phrases(roomView));
    }

    private static List<String> list(List<MoveMenu.Entry> entries) {
        List<String> lines = new ArrayList<>();
        entries.stream().limit(MOST_LISTED).forEach(entry -> lines.add(entry.line()));
        if (entries.size() > MOST_LISTED) {
            lines.add("...and " + (entries.size() - MOST_LISTED) + " more. Type part of a move to find it.");
        }
        return lines;
    }

    private static List<Payload> legal(RoomView roomView) {
        return Objects.requireNonNullElse(roomView.update().legal(), List.of());
    }

    private static JsonPhrases phrases(RoomView roomView) {
        return new JsonPhrases(roomView.room().players().size(), roomView::name);
    }
}
