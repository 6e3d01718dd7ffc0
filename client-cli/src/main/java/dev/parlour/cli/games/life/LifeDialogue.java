package dev.parlour.cli.games.life;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.dialogue.SetupPrompts;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.PatternFile;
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

    /** The turn at which the number of generations was asked for. The question stays open until a move is accepted. */
    private int askedAtTurn = NEVER;

    /** The cell in the middle of the window, or nothing while the window follows what lives. */
    private List<Integer> focus = List.of();

    @Override
    public Optional<Payload> prepare(SetupPrompts prompts) {
        return Optional.of(new LifeSetup(prompts).run());
    }

    @Override
    public List<String> help() {
        return List.of(
                "Besides the menu: run [PER SECOND], pause, step [N], set X,Y ..., unset X,Y ...,",
                "random [PERCENT], clear, undo, size WxH, rule B3/S23, edge dead|wrap,",
                "look [X,Y], and say TEXT. O is a live cell.");
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        Life.Changed changed = event.asOneOf(Life.Changed.class);
        List<String> sentences = new ArrayList<>();
        if (!roomView.isMine(changed.seat())) {
            sentences.add(roomView.name(changed.seat()) + " "
                    + LifeText.TEXT.action(changed).did() + ".");
        }
        sentences.addAll(Objects.requireNonNullElse(changed.changes(), List.of()));
        return sentences;
    }

    @Override
    public boolean shouldRedraw(RoomView roomView, RoomView lastDrawn) {
        LifeView now = view(roomView);
        LifeView then = view(lastDrawn);
        return !now.running()
                || !roomView.update().events().isEmpty()
                || Math.abs(now.generation() - then.generation()) >= (long) SECONDS_PER_PICTURE * now.perSecond();
    }

    @Override
    public List<String> draw(RoomView roomView) {
        LifeView view = view(roomView);
        Grid cells = PatternFile.read(view.rle()).cells();
        PlainViewport window = focus.isEmpty()
                ? PlainViewport.aroundLiveCells(cells)
                : PlainViewport.around(cells, focus.get(0), focus.get(1));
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
    public List<String> choices(RoomView roomView) {
        return stepping || isAsking(roomView) || view(roomView).running()
                ? List.of()
                : List.of(
                        "  1. Start a new game   2. View the world   3. View it after X generations",
                        "  4. Reset to generation 0   5. Exit"
                                + (view(roomView).undo() == null ? "" : "   Or type undo."));
    }

    @Override
    public String prompt(RoomView roomView) {
        if (isAsking(roomView)) {
            return "After how many more generations? (or back):";
        }
        if (view(roomView).running()) {
            return "It is shown every " + SECONDS_PER_PICTURE + " seconds. Enter to see it now, or pause:";
        }
        return stepping ? "Enter for the next generation, or menu:" : "Choose a number from 1 to 5, or run:";
    }

    @Override
    public ParsedLine parseBlank(RoomView roomView) {
        if (isAsking(roomView)) {
            return new ParsedLine.Partial();
        }
        if (view(roomView).running()) {
            return new ParsedLine.Show();
        }
        return stepping ? step(1) : new ParsedLine.Partial();
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        String[] words = line.toLowerCase(Locale.ROOT).split(" +", 2);
        try {
            if (isAsking(roomView) && !words[0].matches("back|b|menu|m")) {
                return step(NumberParser.count(line));
            }
            askedAtTurn = NEVER;
            return words.length == 1 ? choose(words[0], roomView) : command(words[0], words[1], view(roomView));
        } catch (IllegalArgumentException e) {
            return new ParsedLine.Reply(String.valueOf(e.getMessage()));
        }
    }

    private ParsedLine choose(String word, RoomView roomView) {
        stepping = word.matches("2\\.?|view") || (stepping && word.matches("step|next|n|look"));
        return switch (word.replaceFirst("\\.$", "")) {
            case "1", "new", "start" -> new ParsedLine.Leave(true);
            case "2", "view" -> new ParsedLine.Show();
            case "3" -> {
                askedAtTurn = roomView.update().turn();
                yield new ParsedLine.Partial();
            }
            case "4", "reset" -> ParsedLine.move(new LifeMove.Reset());
            case "5" -> new ParsedLine.Leave(false);
            case "menu", "m", "back", "b" -> new ParsedLine.Partial();
            case "step", "next", "n" -> step(1);
            case "run" -> ParsedLine.move(new LifeMove.Run(null));
            case "pause", "stop", "p" -> ParsedLine.move(new LifeMove.Pause());
            case "random" -> ParsedLine.move(new LifeMove.Randomize(null));
            case "clear" -> ParsedLine.move(new LifeMove.Clear());
            case "undo", "u" -> ParsedLine.move(new LifeMove.Undo());
            case "look" -> look(List.of());
            default -> command(word, "", view(roomView));
        };
    }

    private ParsedLine command(String verb, String rest, LifeView view) {
        return switch (verb) {
            case "step" -> step(NumberParser.count(rest));
            case "run" -> {
                long speed = NumberParser.count(rest);
                yield speed > Life.MAX_SPEED
                        ? new ParsedLine.Reply("A world runs at up to " + Life.MAX_SPEED + " generations a second.")
                        : ParsedLine.move(new LifeMove.Run((int) speed));
            }
            case "random" -> ParsedLine.move(new LifeMove.Randomize(NumberParser.share(rest)));
            case "set", "unset" ->
                ParsedLine.move(
                        new LifeMove.Set(NumberParser.cells(rest, view.width(), view.height()), verb.equals("set")));
            case "look" ->
                look(NumberParser.cells(rest, view.width(), view.height()).get(0));
            case "size" -> ParsedLine.move(NumberParser.resizeMove(view, rest));
            case "rule" ->
                rest.isEmpty()
                        ? new ParsedLine.Reply("Name the rule too, as in rule B3/S23.")
                        : ParsedLine.move(new LifeMove.Configure(null, null, rest, null));
            case "edge", "edges" ->
                rest.matches("dead|wrap")
                        ? ParsedLine.move(
                                new LifeMove.Configure(null, null, null, rest.equals("wrap") ? Edge.WRAP : Edge.DEAD))
                        : new ParsedLine.Reply("Type edge dead or edge wrap.");
            default -> new ParsedLine.Reply("That is not on the menu; help lists what else there is.");
        };
    }

    private ParsedLine look(List<Integer> cell) {
        focus = cell;
        return new ParsedLine.Show();
    }

    private static ParsedLine step(long generations) {
        return ParsedLine.move(new LifeMove.Step(generations));
    }

    private boolean isAsking(RoomView roomView) {
        return askedAtTurn == roomView.update().turn();
    }

    private static LifeView view(RoomView roomView) {
        return roomView.view(LifeView.class);
    }
}
