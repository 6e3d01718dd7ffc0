package dev.parlour.games.life.pattern;

import java.util.Optional;
import java.util.regex.Matcher;

/** Reads Life 1.05, which is pictures placed by {@code #P x y}, and Life 1.06, which is one cell to a line. */
final class LifeReader {

    private static final String PAIR = "([-+]?\\d++)[\\s,]++([-+]?\\d++)";
    private static final java.util.regex.Pattern COORDINATES = java.util.regex.Pattern.compile(PAIR);
    private static final java.util.regex.Pattern BLOCK = java.util.regex.Pattern.compile("#P\\s*+(?:" + PAIR + ")?");

    private final Lines lines;
    private long left;
    private long y;

    LifeReader(Lines lines) {
        this.lines = lines;
    }

    static boolean isCoordinates(String line) {
        return COORDINATES.matcher(line).matches();
    }

    /** Finds the rule of an {@code #R} or {@code #r} line. In RLE, {@code #R} gives a position instead. */
    static Optional<Universe> statedIn(String comment) {
        return Optional.of(comment)
                .filter(line -> line.matches("#[Rr][\\s\\d].*"))
                .map(line -> line.substring(2).strip())
                .filter(Rules::looksLikeOne)
                .map(Universe::parse);
    }

    /** Follows a {@code #P} line, and tells whether this was one. */
    boolean moveToBlock(String comment) {
        Matcher block = BLOCK.matcher(comment);
        if (!block.matches()) {
            return false;
        }
        left = block.group(1) == null ? 0 : Canvas.number(block.group(1));
        y = block.group(2) == null ? 0 : Canvas.number(block.group(2));
        return true;
    }

    Pattern read(Universe stated) {
        Universe universe = stated;
        Canvas canvas = new Canvas();
        for (; !lines.ended(); lines.nextLine()) {
            String line = lines.text();
            Matcher cell = COORDINATES.matcher(line);
            if (cell.matches()) {
                canvas.live(Canvas.number(cell.group(1)), Canvas.number(cell.group(2)), 1);
            } else if (lines.isComment()) {
                if (!moveToBlock(line) && line.matches("#P\\s.*")) {
                    throw notAPosition(line);
                }
                universe = statedIn(line).orElse(universe);
            } else if (Character.isDigit(line.charAt(0)) || line.startsWith("-")) {
                throw notAPosition(line);
            } else if (Row.isProse(line)) {
                break;
            } else {
                Row.parse(line).paint(canvas, left, y++);
            }
        }
        Row.skipTrailingText(lines);
        return universe.holding(canvas.grid(), canvas.corner());
    }

    private static BadPatternException notAPosition(String line) {
        return new BadPatternException(BadPatternException.quote(line) + " does not give two whole numbers, x and y.");
    }
}
