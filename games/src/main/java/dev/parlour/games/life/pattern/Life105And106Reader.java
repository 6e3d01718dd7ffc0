package dev.parlour.games.life.pattern;

import java.util.Optional;
import java.util.regex.Matcher;

/** Reads Life 1.05, which is pictures placed by {@code #P x y}, and Life 1.06, which is one cell to a line. */
final class Life105And106Reader {

    private static final String PAIR = "([-+]?\\d++)[\\s,]++([-+]?\\d++)";
    private static final java.util.regex.Pattern COORDINATES = java.util.regex.Pattern.compile(PAIR);
    private static final java.util.regex.Pattern BLOCK = java.util.regex.Pattern.compile("#P\\s*+(?:" + PAIR + ")?");

    private final LineCursor lines;
    private long left;
    private long y;

    Life105And106Reader(LineCursor lines) {
        this.lines = lines;
    }

    static boolean isCoordinates(String line) {
        return COORDINATES.matcher(line).matches();
    }

    /** Finds the rule of an {@code #R} or {@code #r} line. In RLE, {@code #R} gives a position instead. */
    static Optional<RuleAndBounds> statedIn(String comment) {
        return Optional.of(comment)
                .filter(line -> line.matches("#[Rr][\\s\\d].*"))
                .map(line -> line.substring(2).strip())
                .filter(RuleParser::looksLikeOne)
                .map(RuleAndBounds::parse);
    }

    /** Follows a {@code #P} line, and tells whether this was one. */
    boolean moveToBlock(String comment) {
        Matcher block = BLOCK.matcher(comment);
        if (!block.matches()) {
            return false;
        }
        left = block.group(1) == null ? 0 : CellCollector.number(block.group(1));
        y = block.group(2) == null ? 0 : CellCollector.number(block.group(2));
        return true;
    }

    Pattern read(RuleAndBounds stated) {
        RuleAndBounds ruleAndBounds = stated;
        CellCollector collector = new CellCollector();
        for (; !lines.ended(); lines.nextLine()) {
            String line = lines.text();
            Matcher cell = COORDINATES.matcher(line);
            if (cell.matches()) {
                collector.live(CellCollector.number(cell.group(1)), CellCollector.number(cell.group(2)), 1);
            } else if (lines.isComment()) {
                if (!moveToBlock(line) && line.matches("#P\\s.*")) {
                    throw notAPosition(line);
                }
                ruleAndBounds = statedIn(line).orElse(ruleAndBounds);
            } else if (Character.isDigit(line.charAt(0)) || line.startsWith("-")) {
                throw notAPosition(line);
            } else if (PictureRow.isProse(line)) {
                break;
            } else {
                PictureRow.parse(line).paint(collector, left, y++);
            }
        }
        PictureRow.skipTrailingText(lines);
        return ruleAndBounds.toPattern(collector.grid(), collector.corner());
    }

    private static BadPatternException notAPosition(String line) {
        return new BadPatternException(BadPatternException.quote(line) + " does not give two whole numbers, x and y.");
    }
}
