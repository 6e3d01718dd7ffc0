package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a .cells picture. A blank line inside it is a dead row, as LifeWiki writes them, except where the file shows
 * otherwise: it draws its dead rows in dots, pads every row to one width, or is double-spaced throughout.
 */
final class PlaintextReader {

    private record Drawn(PictureRow row, long blanksBefore, int indent) {}

    private final LineCursor lines;
    private final List<Drawn> picture = new ArrayList<>();
    private boolean dotted;
    private boolean padded;

    PlaintextReader(LineCursor lines) {
        this.lines = lines;
    }

    Grid read() {
        for (; !lines.ended(); lines.nextLine()) {
            String line = lines.text();
            if (lines.isComment()) {
                continue;
            }
            if (!PictureRow.isProse(line)) {
                add(line);
            } else if (!picture.isEmpty()) {
                break;
            }
        }
        Grid cells = paint();
        PictureRow.skipTrailingText(lines);
        return cells;
    }

    private void add(String line) {
        PictureRow row = PictureRow.parse(line);
        dotted |= line.contains(".");
        padded |= line.endsWith(".");
        picture.add(new Drawn(row, picture.isEmpty() ? 0 : lines.blanksBefore(), lines.indent()));
        CellCollector.requireFits(row.width(), picture.size());
    }

    private Grid paint() {
        boolean oneWidth =
                picture.stream().map(drawn -> drawn.row().width()).distinct().count() == 1;
        boolean drawsDeadRows = (padded && oneWidth)
                || picture.stream().anyMatch(drawn -> drawn.row().live().isEmpty());
        CellCollector collector = new CellCollector();
        long y = 0;
        for (Drawn drawn : picture) {
            y += drawsDeadRows ? 0 : drawn.blanksBefore() / (lines.spacing() + 1);
            // With no dot anywhere, indentation is all that places a row.
            drawn.row().paint(collector, dotted ? 0 : drawn.indent(), y++);
        }
        return collector.grid();
    }
}
