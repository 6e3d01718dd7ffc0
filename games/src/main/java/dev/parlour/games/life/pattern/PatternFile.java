package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Rule;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what stands before a file's cells, and hands the rest to the reader of the format that it finds. */
final class PatternFile {

    /** Mail and forum posts put a few lines of prose before a pattern; more than this is some other kind of file. */
    private static final int MOST_PROSE = 100;

    private final LineCursor lines;
    private final Life105And106Reader life;
    private RuleAndBounds universe = RuleAndBounds.UNSTATED;
    private @Nullable GollyPosition position;
    private boolean lifeFormat;
    private boolean namedPlaintext;
    private boolean normalRules;

    PatternFile(LineCursor lines) {
        this.lines = lines;
        this.life = new Life105And106Reader(lines);
    }

    Pattern read() {
        String first;
        long firstLine;
        Optional<Pattern> found;
        try {
            // Golly heeds these lines only at the very start; further down they are comments like any other.
            for (lines.nextLine(); lines.text().startsWith("#CXRLE"); lines.nextLine()) {
                GollyPosition stated = RleReader.positionIn(lines.text());
                position = stated == null ? position : stated;
            }
            for (; lines.isComment(); lines.nextLine()) {
                note(lines.text());
            }
            first = lines.text();
            firstLine = lines.number();
            found = detect(first);
        } catch (BadPatternException e) {
            throw e.onLine(lines.number());
        }
        return found.orElseThrow(() -> noPattern(first).onLine(firstLine));
    }

    private Optional<Pattern> detect(String first) {
        if (RleReader.isHeader(first) || RleReader.isBody(first)) {
            return Optional.of(new RleReader(lines).read(universe, position));
        }
        if (lifeFormat || Life105And106Reader.isCoordinates(first)) {
            boolean conway = normalRules && universe.rule() == null;
            return Optional.of(life.read(conway ? new RuleAndBounds(Rule.CONWAY, null) : universe));
        }
        if (PictureRow.isRow(first) || namedPlaintext) {
            return Optional.of(universe.holding(new PlaintextReader(lines).read()));
        }
        return afterProse(first);
    }

    private void note(String comment) {
        lifeFormat |= life.moveToBlock(comment) || comment.matches("(?i)#\\s*Life\\s*1\\.0[56].*");
        namedPlaintext |= comment.startsWith("!Name");
        normalRules |= comment.equals("#N");
        universe = Life105And106Reader.statedIn(comment).orElse(universe);
    }

    private Optional<Pattern> afterProse(String first) {
        if (first.startsWith("[M2]")) {
            throw new BadPatternException("This is a macrocell file; save it as RLE.");
        }
        boolean lexiconEntry = first.startsWith(":");
        for (int prose = 0; prose < MOST_PROSE && !lines.ended(); prose++, lines.nextLine()) {
            if (RleReader.isHeader(lines.text())) {
                return Optional.of(new RleReader(lines).read(universe, position));
            }
            if (lexiconEntry && PictureRow.isRow(lines.text())) {
                return Optional.of(universe.holding(new PlaintextReader(lines).read()));
            }
        }
        return Optional.empty();
    }

    private static BadPatternException noPattern(String first) {
        return new BadPatternException((first.isEmpty() ? "A text with no cells" : BadPatternException.quote(first))
                + " is not a Life pattern in RLE, plaintext, Life 1.05 or Life 1.06.");
    }
}
