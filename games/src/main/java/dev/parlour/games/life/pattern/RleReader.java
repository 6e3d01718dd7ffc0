package dev.parlour.games.life.pattern;

import static dev.parlour.games.life.pattern.BadPatternException.quote;

import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads run-length encoded cells, with or without a header and the closing {@code !}. */
final class RleReader {

    private static final java.util.regex.Pattern HEADER =
            java.util.regex.Pattern.compile("(?i)x\\s*+=\\s*+(\\d++)[\\s,]*+y\\s*+=\\s*+(\\d++)[\\s,]*+(.*)");
    private static final java.util.regex.Pattern RULE = java.util.regex.Pattern.compile("(?i)rules?\\s*+=(.*)");
    private static final java.util.regex.Pattern POSITION =
            java.util.regex.Pattern.compile("\\sPos\\s*+=\\s*+([-+]?\\d{1,18})(?:,\\s*+([-+]?\\d{1,18}))?");

    private final LineCursor lines;
    private final CellCollector collector = new CellCollector();
    private long x;
    private long y;
    private long count;
    private int statedWidth;
    private int statedHeight;

    RleReader(LineCursor lines) {
        this.lines = lines;
    }

    static boolean isHeader(String line) {
        return line.matches("(?i)x\\s*+=\\s*+-?\\d++[\\s,]*+y\\s*+=.*");
    }

    static boolean isBody(String line) {
        return line.matches("(?=[^!]*[boA$])[\\dbo.A$\\s]++(!.*)?")
                && !PictureRow.isRow(line)
                && line.matches(".*[\\db$!].*");
    }

    /** Finds the {@code Pos=x,y} of a {@code #CXRLE} line. */
    static @Nullable GollyPosition positionIn(String comment) {
        Matcher position = POSITION.matcher(comment);
        if (!position.find()) {
            return null;
        }
        return new GollyPosition(
                Long.parseLong(position.group(1)), position.group(2) == null ? 0 : Long.parseLong(position.group(2)));
    }

    Pattern read(RuleAndBounds stated, @Nullable GollyPosition position) {
        collector.cover(0, 0, 1, 1);
        RuleAndBounds ruleAndBounds = stated;
        boolean open = true;
        boolean hasHeader = isHeader(lines.text());
        if (hasHeader) {
            String rest = afterSize(lines.text());
            int body = bodyStart(rest);
            Matcher rule = RULE.matcher(rest.substring(0, body));
            if (rule.find()) {
                ruleAndBounds =
                        RuleAndBounds.parse(rule.group(1).replaceFirst("(,\\s*+\\w++\\s*+=|#).*|[,;]\\s*+$", ""));
            }
            open = decode(rest.substring(body));
            lines.nextPiece();
        }
        while (open && !lines.ended()) {
            if (lines.text().startsWith("#")) {
                lines.nextLine();
            } else {
                open = decode(lines.text());
                if (open) {
                    lines.nextPiece();
                }
            }
        }
        if (open && count > 0) {
            throw new BadPatternException("The pattern breaks off after the run count " + count + ".");
        }
        GollyPosition unstated = hasHeader ? cornerFromHeader(ruleAndBounds.bounds()) : new GollyPosition(0, 0);
        return ruleAndBounds.toPattern(collector.grid(), position == null ? unstated : position);
    }

    /** As in Golly, the header's rectangle lies in the middle if it fits, and otherwise in the top left corner. */
    private GollyPosition cornerFromHeader(@Nullable Bounds world) {
        boolean hasSize = statedWidth > 0 && statedHeight > 0;
        return world == null || (hasSize && statedWidth <= world.width() && statedHeight <= world.height())
                ? GollyPosition.cornerOf(statedWidth, statedHeight)
                : GollyPosition.cornerOf(world.width(), world.height());
    }

    private String afterSize(String line) {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw new BadPatternException("The header " + quote(line) + " needs sizes as in x = 3, y = 3.");
        }
        long width = CellCollector.number(header.group(1));
        long height = CellCollector.number(header.group(2));
        collector.cover(0, 0, width, height);
        statedWidth = (int) width;
        statedHeight = (int) height;
        return header.group(3);
    }

    /** Finds where cells begin on the header's own line, as they do once a paste has lost its line ends. */
    private static int bodyStart(String rest) {
        int start = 0;
        for (String word : rest.split("\\s", -1)) {
            if (word.startsWith("#")) {
                break;
            }
            if (word.contains("o") ? word.matches("[\\dbo$]++(!.*)?") : word.matches("[\\db]*+[$!].*")) {
                return start;
            }
            start += word.length() + 1;
        }
        return rest.length();
    }

    /** Decodes a piece of the body, and tells whether the body goes on after it. */
    private boolean decode(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '!') {
                return false;
            } else if (c >= '0' && c <= '9') {
                count = count * 10 + (c - '0');
                if (count > Long.MAX_VALUE / 100) {
                    throw tooLong();
                }
            } else if (!Character.isWhitespace(c)) {
                run(c);
            }
        }
        return true;
    }

    private void run(char tag) {
        if (count > CellCollector.LIMIT) {
            throw tooLong();
        }
        int length = (int) Math.max(1, count);
        count = 0;
        switch (tag) {
            case 'b', '.' -> x += length;
            // Older collections mark cells of interest with x, y and z.
            case 'o', 'A', 'x', 'y', 'z' -> {
                collector.live(x, y, length);
                x += length;
            }
            case '$' -> {
                x = 0;
                y += length;
            }
            default ->
                throw new BadPatternException(quote(String.valueOf(tag))
                        + " is not a cell of two-state RLE, which has b for dead, o for live and $ to end a row.");
        }
    }

    private BadPatternException tooLong() {
        return new BadPatternException("The run count " + count + " needs a side of at least that many cells,"
                + " and the limit is " + CellCollector.LIMIT + "x" + CellCollector.LIMIT + ".");
    }
}
