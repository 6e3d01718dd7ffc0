package dev.parlour.cli.dialogue;

import dev.parlour.cli.generic.MoveMenu;
import dev.parlour.cli.generic.Phrases;
import dev.parlour.cli.generic.Tableau;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Plays a game that this client has never heard of: from a menu if it lists its moves, and otherwise in JSON. */
public final class GenericDialogue implements Dialogue {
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
    public List<String> narrate(Payload event, Scene scene) {
        return List.of(phrases(scene).event(event.json()));
    }

    @Override
    public List<String> draw(Scene scene) {
        return Stream.concat(tableau(scene).lines().stream(), facts(scene).stream())
                .toList();
    }

    @Override
    public List<String> choices(Scene scene) {
        List<MoveMenu.Entry> listed = narrowed.isEmpty() ? menu(scene).entries() : narrowed;
        narrowed = List.of();
        return list(listed);
    }

    @Override
    public String prompt(Scene scene) {
        return legal(scene).isEmpty() ? "Your move, as JSON:" : "Your move, by number or words:";
    }

    @Override
    public Reading read(String line, Scene scene) {
        if (legal(scene).isEmpty() || line.startsWith("{")) {
            try {
                return new Reading.Move(Payload.parse(line));
            } catch (BadJsonException e) {
                return new Reading.Reply(e.getMessage());
            }
        }
        List<MoveMenu.Entry> found = menu(scene).matching(line);
        narrowed = found.size() > 1 ? found : List.of();
        return switch (found.size()) {
            case 0 -> new Reading.Reply("No move matches '" + line + "'.");
            case 1 -> new Reading.Move(found.get(0).move());
            default -> new Reading.Reply(found.size() + " moves match '" + line + "'.");
        };
    }

    public Tableau tableau(Scene scene) {
        return Tableau.of(scene.update().view().json(), legal(scene));
    }

    public List<String> facts(Scene scene) {
        return phrases(scene).facts(scene.update().view().json());
    }

    public MoveMenu menu(Scene scene) {
        return MoveMenu.of(legal(scene), phrases(scene));
    }

    private static List<String> list(List<MoveMenu.Entry> entries) {
        List<String> lines = new ArrayList<>();
        entries.stream().limit(MOST_LISTED).forEach(entry -> lines.add(entry.line()));
        if (entries.size() > MOST_LISTED) {
            lines.add("...and " + (entries.size() - MOST_LISTED) + " more. Type part of a move to find it.");
        }
        return lines;
    }

    private static List<Payload> legal(Scene scene) {
        return Objects.requireNonNullElse(scene.update().legal(), List.of());
    }

    private static Phrases phrases(Scene scene) {
        return new Phrases(scene.room().players().size(), scene::name);
    }
}
