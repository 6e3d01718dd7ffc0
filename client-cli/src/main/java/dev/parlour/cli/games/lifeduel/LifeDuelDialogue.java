package dev.parlour.cli.games.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.GameTextResource;
import dev.parlour.game.Step;
import dev.parlour.games.lifeduel.Cell;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;
import dev.parlour.games.lifeduel.Played;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Life Duel, line by line, with the board beside its next generation. */
final class LifeDuelDialogue implements Dialogue {
    private record Text(Map<Played.Action, String> moves) {}

    static final String HOW_TO_TYPE = "Type kill and a cell (kill C4), birth and three cells, or pass.";

    private static final Text TEXT = GameTextResource.read("life-duel", Text.class);
    private static final String MARKS = "XO";
    private static final int NEXT_COLUMN = 41;
    private static final List<String> FILLERS = List.of("at", "for", "with", "and", "sacrifice");

    /** A cell, which may have a space in it, or else any word. */
    private static final Pattern WORD = Pattern.compile("[a-z] *[0-9]+|[\\p{L}\\p{N}]+");

    @Override
    public List<String> help() {
        return List.of(
                "kill C4 removes any live cell, and pass leaves the board as it is.",
                "birth C4 A1 B2 brings the empty C4 to life, for your own A1 and B2.",
                "A generation follows each move. To count its cells first: try kill C4.");
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        Played played = event.asOneOf(Played.class);
        return List.of(roomView.name(played.seat()) + " " + describe(played) + ".");
    }

    @Override
    public List<String> recap(RoomView roomView) {
        Played last = roomView.view(LifeDuelView.class).lastMove();
        return last == null ? List.of() : describeEvent(Payload.ofKind(last), roomView);
    }

    /** Says what a player did, to follow their name. */
    static String describe(Played played) {
        String sacrifice = played.sacrifice().stream().map(Cell::toString).collect(Collectors.joining(" and "));
        String phrase = Objects.requireNonNull(TEXT.moves().get(played.action()));
        return phrase.replace("{at}", String.valueOf(played.at())).replace("{sacrifice}", sacrifice);
    }

    @Override
    public List<String> draw(RoomView roomView) {
        LifeDuelView view = roomView.view(LifeDuelView.class);
        CellGrid now = new CellGrid(view.rows());
        Canvas canvas = new Canvas(NEXT_COLUMN + now.span(), now.height() + 2, true);
        canvas.write(3, 0, "Now", TextStyle.PLAIN);
        now.draw(canvas.region(0, 1, now.span(), canvas.height()));
        canvas.write(NEXT_COLUMN + 3, 0, "Next, after a pass", TextStyle.PLAIN);
        new CellGrid(view.next()).draw(canvas.region(NEXT_COLUMN, 1, now.span(), canvas.height()));
        String boards = canvas.toString()
                .replace(CellGrid.glyph(CellGrid.NOBODY), ".")
                .replace(CellGrid.glyph(0), "X")
                .replace(CellGrid.glyph(1), "O");
        List<String> lines = new ArrayList<>(boards.lines().toList());
        lines.add(populations(view, roomView) + " Turns left: " + view.turnsLeft() + ".");
        return lines;
    }

    private static String populations(LifeDuelView view, RoomView roomView) {
        return IntStream.of(0, 1)
                .mapToObj(seat -> roomView.name(seat) + " (" + MARKS.charAt(seat) + ") "
                        + view.population().get(seat))
                .collect(Collectors.joining(", ", "", "."));
    }

    @Override
    public String prompt(RoomView roomView) {
        return "Your move as " + MARKS.charAt(roomView.nearSeat()) + " (kill C4, birth C4 A1 B2, or pass):";
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        List<String> words = words(line);
        boolean trial = words.indexOf("try") == 0;
        return move(trial ? words.subList(1, words.size()) : words)
                .map(move -> trial ? tryOut(move, roomView) : ParsedLine.move((Record) move))
                .orElse(new ParsedLine.Reply(HOW_TO_TYPE));
    }

    /** Reads a move, legal or not. */
    static Optional<LifeDuelMove> move(String line) {
        return move(words(line));
    }

    private static Optional<LifeDuelMove> move(List<String> words) {
        List<Cell> cells = words.stream()
                .skip(1)
                .flatMap(word -> Cell.parse(word.replace(" ", "")).stream())
                .toList();
        if (cells.size() != words.size() - 1) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (words.get(0)) {
                    case "pass", "p" -> cells.isEmpty() ? new LifeDuelMove.Pass() : null;
                    case "kill", "k" -> cells.size() == 1 ? new LifeDuelMove.Kill(cells.get(0)) : null;
                    case "birth", "b" ->
                        cells.isEmpty() ? null : new LifeDuelMove.Birth(cells.get(0), cells.subList(1, cells.size()));
                    default -> null;
                });
    }

    private static List<String> words(String line) {
        return WORD.matcher(line.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .filter(word -> !FILLERS.contains(word))
                .toList();
    }

    private static ParsedLine tryOut(LifeDuelMove move, RoomView roomView) {
        Step<LifeDuelView> step = roomView.view(LifeDuelView.class).preview(roomView.nearSeat(), move);
        return new ParsedLine.Reply(
                step instanceof Step.Accepted<LifeDuelView> accepted
                        ? "That would leave: " + populations(accepted.state(), roomView)
                        : ((Step.Refused<LifeDuelView>) step).message());
    }
}
