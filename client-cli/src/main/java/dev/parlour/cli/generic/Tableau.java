package dev.parlour.cli.generic;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.protocol.Payload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The boards of a view, side by side, numbered as the moves number them. */
public record Tableau(List<Grid> grids, Optional<Targets> targets) {
    private static final List<Integer> COLOURS = List.of(203, 178, 39, 71, 170, 37);
    private static final Map<String, Integer> USUAL = Map.of("R", 0, "X", 0, "Y", 1, "B", 2, "O", 2, "G", 3);
    private static final int MARGIN = 3;

    public static Tableau of(JsonNode view, List<Payload> legal) {
        List<Grid> grids = Grid.in(view);
        return new Tableau(grids, Targets.find(grids, legal));
    }

    public int width() {
        return grids.stream().mapToInt(Tableau::width).sum();
    }

    public int height() {
        return grids.stream().mapToInt(grid -> grid.height() + 1).max().orElse(0);
    }

    /** Gives the picture without colour. */
    public List<String> lines() {
        Canvas canvas = new Canvas(width(), height(), true);
        draw(canvas, null);
        return grids.isEmpty()
                ? List.of()
                : canvas.toString().lines().dropWhile(String::isBlank).toList();
    }

    /** Draws the boards with one move's spot picked out. A board that is too tall scrolls to that spot. */
    public void draw(Canvas canvas, @Nullable Integer move) {
        Targets.Spot spot = targets.map(
                        found -> move == null ? null : found.spots().get(move))
                .orElse(null);
        int left = 0;
        for (Grid grid : grids) {
            Canvas part = canvas.region(left, 0, width(grid), canvas.height());
            part.write(MARGIN, 0, grids.size() > 1 ? Phrases.title(grid.name()) : "", Ink.BOLD);
            draw(part, grid, spot);
            left += width(grid);
        }
    }

    private void draw(Canvas canvas, Grid grid, Targets.@Nullable Spot spot) {
        Map<String, Ink> inks = inks(grid);
        int cell = grid.cellWidth() + 1;
        int focus = spot == null || spot.row() == null ? 0 : spot.row();
        int top = Math.max(0, Math.min(focus - (canvas.height() / 2), grid.height() + 1 - canvas.height()));
        for (int y = top; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                String mark = grid.at(x, y);
                Ink ink = inks.getOrDefault(mark, Ink.FAINT);
                canvas.write(
                        MARGIN + (x * cell),
                        1 + y - top,
                        mark.isEmpty() ? "." : mark,
                        spot != null && spot.covers(x, y) ? ink.inverse() : ink);
            }
        }
        targets.ifPresent(found -> {
            for (int x = 0; x < grid.width(); x++) {
                canvas.write(MARGIN + (x * cell), 0, String.valueOf(x + found.base()), Ink.ACCENT);
            }
            boolean byRow = found.spots().values().stream().anyMatch(each -> each.row() != null);
            for (int y = top; byRow && y < grid.height(); y++) {
                String number = String.valueOf(y + found.base());
                canvas.write(MARGIN - 1 - Text.width(number), 1 + y - top, number, Ink.ACCENT);
            }
        });
    }

    /** A mark's colour follows from its letter, so that it stays from move to move, unless another mark has it. */
    private static Map<String, Ink> inks(Grid grid) {
        Map<String, Ink> inks = new HashMap<>();
        for (String mark : grid.marks()) {
            int first = Character.toUpperCase(mark.codePointAt(0));
            int tone = USUAL.getOrDefault(Character.toString(first), first);
            while (inks.size() < COLOURS.size() && inks.containsValue(ink(tone))) {
                tone++;
            }
            inks.put(mark, ink(tone));
        }
        return inks;
    }

    private static Ink ink(int tone) {
        return Ink.of(COLOURS.get(tone % COLOURS.size())).bold();
    }

    private static int width(Grid grid) {
        return MARGIN + (grid.width() * (grid.cellWidth() + 1));
    }
}
