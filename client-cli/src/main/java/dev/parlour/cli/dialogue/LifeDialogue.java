package dev.parlour.cli.dialogue;

import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.Patterns;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Life, line by line: a numbered menu, and a few words for running and editing the world. */
final class LifeDialogue implements Dialogue {
    private static final int SECONDS_PER_PICTURE = 5;
    private static final int NEVER = -1;

    private boolean stepping;

    /** The question of how many generations outlives a refusal, but not the move that answers it. */
    private int askedAtTurn = NEVER;

    /** The cell in the middle of the window, or nothing while the window follows what lives. */
    private List<Integer> focus = List.of();

    @Override
    public Optional<Payload> prepare(Foyer foyer) {
        return Optional.of(new LifeSetup(foyer).run());
    }

    @Override
    public List<String> help() {
        return List.of(
                "Besides the menu: run [PER SECOND], pause, step [N], set X,Y ..., unset X,Y ...,",
                "random [PERCENT], clear, undo, size WxH, rule B3/S23, edge dead|wrap,",
                "look [X,Y], and say TEXT. O is a live cell.");
    }

    @Override
    public List<String> narrate(Payload event, Scene scene) {
        Life.Changed changed = event.asOneOf(Life.Changed.class);
        String deed = switch (changed.action()) {
            case "randomize" -> "generated a new start";
            case "load" -> "loaded a pattern";
            case "clear" -> "cleared the world";
            case "step" -> "stepped on";
            case "run" -> "set the world running";
            case "pause" -> "paused the world";
            case "reset" -> "reset the world";
            case "configure" -> "changed the world";
            case "undo" -> "undid the last change";
            default -> "changed some cells";
        };
        List<String> sentences = new ArrayList<>();
        if (!scene.isMine(changed.seat())) {
            sentences.add(scene.name(changed.seat()) + " " + deed + ".");
        }
        sentences.addAll(Objects.requireNonNullElse(changed.changes(), List.of()));
        return sentences;
    }

    @Override
    public boolean worthDrawing(Scene scene, Scene lastDrawn) {
        LifeView now = view(scene);
        LifeView then = view(lastDrawn);
        return !now.running()
                || !scene.update().events().isEmpty()
                || Math.abs(now.generation() - then.generation()) >= (long) SECONDS_PER_PICTURE * now.perSecond();
    }

    @Override
    public List<String> draw(Scene scene) {
        LifeView view = view(scene);
        Grid cells = Patterns.read(view.rle()).cells();
        LifeWindow window =
                focus.isEmpty() ? LifeWindow.onLife(cells) : LifeWindow.around(cells, focus.get(0), focus.get(1));
        List<String> lines = new ArrayList<>(window.lines());
        lines.add(String.format(
                Locale.ROOT,
                "Generation %,d, population %,d (%dx%d, %s%s)%s.",
                view.generation(),
                view.population(),
                view.width(),
                view.height(),
                view.rule(),
                view.edge() == Edge.WRAP ? ", wrapping round" : "",
                view.running() ? ", running at " + view.perSecond() + " a second" : ""));
        return lines;
    }

    @Override
    public List<String> choices(Scene scene) {
        return stepping || isAsking(scene) || view(scene).running()
                ? List.of()
                : List.of(
                        "  1. Start a new game   2. View the world   3. View it after X generations",
                        "  4. Reset to generation 0   5. Exit"
                                + (view(scene).undo() == null ? "" : "   Or type undo."));
    }

    @Override
    public String prompt(Scene scene) {
        if (isAsking(scene)) {
            return "After how many more generations? (or back):";
        }
        if (view(scene).running()) {
            return "It is shown every " + SECONDS_PER_PICTURE + " seconds. Enter to see it now, or pause:";
        }
        return stepping ? "Enter for the next generation, or menu:" : "Choose a number from 1 to 5, or run:";
    }

    @Override
    public Reading enter(Scene scene) {
        if (isAsking(scene)) {
            return new Reading.Partial();
        }
        if (view(scene).running()) {
            return new Reading.Show();
        }
        return stepping ? step(1) : new Reading.Partial();
    }

    @Override
    public Reading read(String line, Scene scene) {
        String[] words = line.toLowerCase(Locale.ROOT).split(" +", 2);
        try {
            if (isAsking(scene) && !words[0].matches("back|b|menu|m")) {
                return step(TypedNumbers.count(line));
            }
            askedAtTurn = NEVER;
            return words.length == 1 ? choose(words[0], scene) : command(words[0], words[1], view(scene));
        } catch (TypedNumbers.Mistake e) {
            return new Reading.Reply(String.valueOf(e.getMessage()));
        }
    }

    private Reading choose(String word, Scene scene) {
        stepping = word.matches("2\\.?|view") || (stepping && word.matches("step|next|n|look"));
        return switch (word.replaceFirst("\\.$", "")) {
            case "1", "new", "start" -> new Reading.Leave(true);
            case "2", "view" -> new Reading.Show();
            case "3" -> {
                askedAtTurn = scene.update().turn();
                yield new Reading.Partial();
            }
            case "4", "reset" -> Reading.move(new LifeMove.Reset());
            case "5" -> new Reading.Leave(false);
            case "menu", "m", "back", "b" -> new Reading.Partial();
            case "step", "next", "n" -> step(1);
            case "run" -> Reading.move(new LifeMove.Run(null));
            case "pause", "stop", "p" -> Reading.move(new LifeMove.Pause());
            case "random" -> Reading.move(new LifeMove.Randomize(null));
            case "clear" -> Reading.move(new LifeMove.Clear());
            case "undo", "u" -> Reading.move(new LifeMove.Undo());
            case "look" -> look(List.of());
            default -> command(word, "", view(scene));
        };
    }

    private Reading command(String verb, String rest, LifeView view) {
        return switch (verb) {
            case "step" -> step(TypedNumbers.count(rest));
            case "run" -> {
                long speed = TypedNumbers.count(rest);
                yield speed > Life.FASTEST
                        ? new Reading.Reply("A world runs at up to " + Life.FASTEST + " generations a second.")
                        : Reading.move(new LifeMove.Run((int) speed));
            }
            case "random" -> Reading.move(new LifeMove.Randomize(TypedNumbers.share(rest)));
            case "set", "unset" ->
                Reading.move(
                        new LifeMove.Set(TypedNumbers.cells(rest, view.width(), view.height()), verb.equals("set")));
            case "look" ->
                look(TypedNumbers.cells(rest, view.width(), view.height()).get(0));
            case "size" -> {
                List<Integer> sides = TypedNumbers.size(rest);
                yield Reading.move(new LifeMove.Configure(sides.get(0), sides.get(1), null, null));
            }
            case "rule" ->
                rest.isEmpty()
                        ? new Reading.Reply("Name the rule too, as in rule B3/S23.")
                        : Reading.move(new LifeMove.Configure(null, null, rest, null));
            case "edge", "edges" ->
                rest.matches("dead|wrap")
                        ? Reading.move(
                                new LifeMove.Configure(null, null, null, rest.equals("wrap") ? Edge.WRAP : Edge.DEAD))
                        : new Reading.Reply("Type edge dead or edge wrap.");
            default -> new Reading.Reply("That is not on the menu; help lists what else there is.");
        };
    }

    private Reading look(List<Integer> cell) {
        focus = cell;
        return new Reading.Show();
    }

    private static Reading step(long generations) {
        return Reading.move(new LifeMove.Step(generations));
    }

    private boolean isAsking(Scene scene) {
        return askedAtTurn == scene.update().turn();
    }

    private static LifeView view(Scene scene) {
        return scene.update().view().as(LifeView.class);
    }
}
