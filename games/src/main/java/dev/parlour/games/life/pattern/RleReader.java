package dev.parlour.games.life.pattern;

import static dev.parlour.games.life.pattern.BadPatternException.quote;

import java.util.regex.Matcher;

/** Reads run-length encoded cells, with or without a header and the closing {@code !}. */
final class RleReader {

    private static final java.util.regex.Pattern HEADER =
            java.util.regex.Pattern.compile("(?i)x\\s*+=\\s*+(\\d++)[\\s,]*+y\\s*+=\\s*+(\\d++)[\\s,]*+(.*)");
    private static final java.util.regex.Pattern RULE = java.util.regex.Pattern.compile("(?i)rules?\\s*+=(.*)");

    private final Lines lines;
    private final Canvas canvas = new Canvas();
    private long x;
    private long y;
    private long count;

    RleReader(Lines lines) {
        this.lines = lines;
    }

    static boolean isHeader(String line) {
        return line.matches("(?i)x\\s*+=\\s*+-?\\d++[\\s,]*+y\\s*+=.*");
    }

    static boolean isBody(String line) {
        return line.matches("(?=[^!]*[boA$])[\\dbo.A$\\s]++(!.*)?") && !Row.isRow(line) && line.matches(".*[\\db$!].*");
    }

    Pattern read(Universe stated) {
        canvas.cover(0, 0, 1, 1);
        Universe universe = stated;
        boolean open = true;
        if (isHeader(lines.text())) {
            String rest = afterSize(lines.text());
            int body = bodyStart(rest);
            Matcher rule = RULE.matcher(rest.substring(0, body));
            if (rule.find()) {
                universe = Universe.parse(rule.group(1).replaceFirst("(,\\s*+\\w++\\s*+=|#).*|[,;]\\s*+$", ""));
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
        return universe.holding(canvas.grid());
    }

    private String afterSize(String line) {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw new BadPatternException("The header " + quote(line) + " needs sizes as in x = 3, y = 3.");
        }
        canvas.cover(0, 0, Canvas.number(header.group(1)), Canvas.number(header.group(2)));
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
        if (count > Canvas.LIMIT) {
            throw tooLong();
        }
        int length = (int) Math.max(1, count);
        count = 0;
        switch (tag) {
            case 'b', '.' -> x += length;
            // Older collections mark cells of interest with x, y and z.
            case 'o', 'A', 'x', 'y', 'z' -> {
                canvas.live(x, y, length);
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
                + " and the limit is " + Canvas.LIMIT + "x" + Canvas.LIMIT + ".");
    }
}
