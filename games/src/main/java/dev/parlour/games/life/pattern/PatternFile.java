package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Rule;
import java.io.Reader;
import java.io.StringReader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads Life pattern files. It reads the comments at the top, detects the format, and passes the rest to that format's
 * reader. Whatever cannot be used is refused with a {@link BadPatternException}.
 */
public final class PatternFile {

    /** Mail and forum posts put a few lines of prose before a pattern; more than this is some other kind of file. */
    private static final int MAX_PROSE_LINES = 100;

    private final LineCursor lines;
    private final Life105And106Reader lifeReader;
    private RuleAndBounds ruleAndBounds = RuleAndBounds.UNSTATED;
    private @Nullable GollyPosition position;
    private boolean lifeFormat;
    private boolean namedPlaintext;
    private boolean normalRules;

    private PatternFile(LineCursor lines) {
        this.lines = lines;
        this.lifeReader = new Life105And106Reader(lines);
    }

    /** Reads RLE, plaintext, Life 1.05 or Life 1.06 of up to 8192x8192 cells. */
    public static Pattern read(String text) {
        return read(new StringReader(text));
    }

    /** As {@link #read(String)}. The reader stays open, and its failure is an {@link java.io.UncheckedIOException}. */
    public static Pattern read(Reader text) {
        return new PatternFile(new LineCursor(text)).read();
    }

    private Pattern read() {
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
                readComment(lines.text());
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
            return Optional.of(new RleReader(lines).read(ruleAndBounds, position));
        }
        if (lifeFormat || Life105And106Reader.isCoordinates(first)) {
            boolean conway = normalRules && ruleAndBounds.rule() == null;
            return Optional.of(lifeReader.read(conway ? new RuleAndBounds(Rule.CONWAY, null) : ruleAndBounds));
        }
        if (PictureRow.isRow(first) || namedPlaintext) {
            return Optional.of(ruleAndBounds.toPattern(new PlaintextReader(lines).read()));
        }
        return afterProse(first);
    }

    private void readComment(String comment) {
        lifeFormat |= lifeReader.moveToBlock(comment) || comment.matches("(?i)#\\s*Life\\s*1\\.0[56].*");
        namedPlaintext |= comment.startsWith("!Name");
        normalRules |= comment.equals("#N");
        ruleAndBounds = Life105And106Reader.statedIn(comment).orElse(ruleAndBounds);
    }

    private Optional<Pattern> afterProse(String first) {
        if (first.startsWith("[M2]")) {
            throw new BadPatternException("This is a macrocell file; save it as RLE.");
        }
        boolean lexiconEntry = first.startsWith(":");
        for (int prose = 0; prose < MAX_PROSE_LINES && !lines.ended(); prose++, lines.nextLine()) {
            if (RleReader.isHeader(lines.text())) {
                return Optional.of(new RleReader(lines).read(ruleAndBounds, position));
            }
            if (lexiconEntry && PictureRow.isRow(lines.text())) {
                return Optional.of(ruleAndBounds.toPattern(new PlaintextReader(lines).read()));
            }
        }
        return Optional.empty();
    }

    private static BadPatternException noPattern(String first) {
        return new BadPatternException((first.isEmpty() ? "A text with no cells" : BadPatternException.quote(first))
                + " is not a Life pattern in RLE, plaintext, Life 1.05 or Life 1.06.");
    }
}
