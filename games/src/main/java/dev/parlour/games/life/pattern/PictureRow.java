package dev.parlour.games.life.pattern;

import java.util.BitSet;

/** A row of cells drawn as characters, as in the plaintext and Life 1.05 formats. */
record PictureRow(BitSet live, int width) {

    private static final String LIVE = "O*oXx";

    static boolean isRow(String line) {
        return !line.isEmpty() && line.chars().allMatch(c -> c == '.' || LIVE.indexOf(c) >= 0);
    }

    /** Says whether a line is prose, as opposed to a row with one mistyped cell. */
    static boolean isProse(String line) {
        return !line.startsWith(".")
                && line.chars()
                                .filter(c -> Character.isLetter(c) && LIVE.indexOf(c) < 0)
                                .count()
                        > 1;
    }

    static PictureRow parse(String line) {
        CellCollector.requireFits(line.length(), 1);
        BitSet live = new BitSet(line.length());
        for (int x = 0; x < line.length(); x++) {
            char c = line.charAt(x);
            if (LIVE.indexOf(c) >= 0) {
                live.set(x);
            } else if (c != '.') {
                throw new BadPatternException(BadPatternException.quote(String.valueOf(c))
                        + " is not a cell; a row has . for dead and O or * for live.");
            }
        }
        return new PictureRow(live, line.length());
    }

    /** Skips the prose after a picture, and refuses any cells that follow it. */
    static void skipTrailingText(LineCursor lines) {
        for (; !lines.ended(); lines.nextLine()) {
            if (isRow(lines.text()) || Life105And106Reader.isCoordinates(lines.text())) {
                throw new BadPatternException("More cells follow text that is not marked as a comment.");
            }
        }
    }

    void paint(CellCollector collector, long left, long y) {
        collector.cover(left, y, width, 1);
        live.stream().forEach(x -> collector.live(left + x, y, 1));
    }
}
