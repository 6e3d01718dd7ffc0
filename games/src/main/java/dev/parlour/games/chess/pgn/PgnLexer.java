package dev.parlour.games.chess.pgn;

import static dev.parlour.games.chess.pgn.LookaheadReader.END;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a PGN text into the tokens of its main lines. */
final class PgnLexer {
    private static final int MAX_TOKEN_LENGTH = 255;

    /** Giving up at this depth keeps a text full of unmatched braces from being scanned over and over. */
    private static final int MAX_COMMENT_DEPTH = 8;

    private static final String DELIMITERS = " \n{}()[];$*";
    private static final Pattern DRAW = Pattern.compile("(1/2|½)([-:](1/2|½))?|0[.,]5[-:]0[.,]5");
    private static final Pattern WIN = Pattern.compile("1[-:]0|0[-:]1");
    private static final Pattern PASS = Pattern.compile("(--|Z0|0000|@@@@|<>|null)[+!?]*");
    private static final Pattern ANNOTATION = Pattern.compile("\\d*|e\\.?p|T?N|D|RR");

    private final LookaheadReader text;
    private long depth;

    PgnLexer(Reader in) {
        text = new LookaheadReader(in);
    }

    static boolean isPass(String word) {
        return PASS.matcher(word).matches();
    }

    PgnToken next() throws IOException {
        while (true) {
            if (depth > 0 && (text.peek(0) == END || tagAhead())) {
                depth = 0;
                return new PgnToken.SyntaxError("A variation is never closed.");
            }
            PgnToken token = scan();
            if (token != null && depth == 0) {
                return token;
            }
        }
    }

    private @Nullable PgnToken scan() throws IOException {
        int first = text.peek(0);
        if (tagAhead()) {
            return tag();
        }
        boolean escapedLine = first == '%' && text.atLineStart();
        if (first != END && DELIMITERS.indexOf(first) < 0 && !escapedLine) {
            return word();
        }
        return switch (text.take()) {
            case END -> new PgnToken.End();
            case '*' -> new PgnToken.Score("*");
            case '{' -> comment();
            case ')' -> depth == 0 ? new PgnToken.SyntaxError("A ) closes no variation.") : nest(-1);
            case '(' -> nest(1);
            case ';', '%' -> skipPast('\n');
            case '[' -> skipPast(']');
            case '$' -> glyph();
            default -> null;
        };
    }

    private @Nullable PgnToken nest(int change) {
        depth += change;
        return null;
    }

    private @Nullable PgnToken skipPast(char last) throws IOException {
        text.skipPast(last);
        return null;
    }

    private @Nullable PgnToken glyph() throws IOException {
        while (Character.isDigit(text.peek(0))) {
            text.take();
        }
        return null;
    }

    /** Says whether a tag starts here: a bracket, a name and a quote. At the start of a line the quote is optional. */
    private boolean tagAhead() throws IOException {
        if (text.peek(0) != '[') {
            return false;
        }
        int start = text.afterSpaces(1);
        int end = start;
        while (end < start + MAX_TOKEN_LENGTH && inName(text.peek(end))) {
            end++;
        }
        return Character.isLetter(text.peek(start))
                && (text.peek(text.afterSpaces(end)) == '"' || (text.atLineStart() && text.peek(end) == ' '));
    }

    private static boolean inName(int c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '-';
    }

    private PgnToken tag() throws IOException {
        text.take();
        skip(text.afterSpaces(0));
        StringBuilder name = new StringBuilder();
        while (inName(text.peek(0))) {
            keep(name, text.take());
        }
        skip(text.afterSpaces(0));
        boolean quoted = text.peek(0) == '"';
        skip(quoted ? 1 : 0);
        return new PgnToken.Tag(name.toString(), value(quoted));
    }

    /** Only a quote before a bracket ends a value, since many programs escape neither quotes nor backslashes. */
    private String value(boolean quoted) throws IOException {
        StringBuilder value = new StringBuilder();
        while (text.peek(0) != '\n' && text.peek(0) != END) {
            int next = text.take();
            if (next == '\\' && (text.peek(0) == '\\' || (text.peek(0) == '"' && !endsLine(text.afterSpaces(1))))) {
                next = text.take();
            } else if (next == '"' && text.peek(text.afterSpaces(0)) == ']') {
                text.skipPast(']');
                break;
            } else if (next == ']' && !quoted) {
                break;
            }
            keep(value, next);
        }
        return value.toString();
    }

    private boolean endsLine(int bracket) throws IOException {
        int after = text.peek(text.afterSpaces(bracket + 1));
        return text.peek(bracket) == ']' && (after == '\n' || after == END);
    }

    /** Skips a comment. A line of tags also ends it, unless its closing brace is within the lookahead window. */
    private @Nullable PgnToken comment() throws IOException {
        boolean closes = false;
        long inner = 0;
        while (text.peek(0) != END) {
            if (!closes && text.atLineStart() && tagAhead()) {
                closes = nextBrace() == '}';
                if (!closes) {
                    break;
                }
            }
            int next = text.take();
            if (next == '{') {
                inner++;
            } else if (next == '}') {
                skipOuterComments(inner);
                return null;
            }
        }
        depth = 0;
        return new PgnToken.SyntaxError("A comment is never closed.");
    }

    /**
     * The standard ends a comment at its first closing brace, but some programs put one comment inside another. So a
     * comment that held opening braces goes on for as long as there are spare closing braces to match them.
     */
    private void skipOuterComments(long count) throws IOException {
        for (long left = count; left > 0; left--) {
            int brace = spareClosingBrace();
            if (brace == END) {
                return;
            }
            skip(brace + 1);
        }
    }

    /** Gives the offset of a closing brace that nothing ahead opens, if one comes before the next game's tags. */
    private int spareClosingBrace() throws IOException {
        int open = 0;
        for (int ahead = 0; ahead < LookaheadReader.WINDOW && open <= MAX_COMMENT_DEPTH; ahead++) {
            int next = text.peek(ahead);
            if (next == END || (next == '\n' && text.peek(ahead + 1) == '[' && inName(text.peek(ahead + 2)))) {
                break;
            }
            if (next == '{') {
                open++;
            } else if (next == '}' && --open < 0) {
                return ahead;
            }
        }
        return END;
    }

    private int nextBrace() throws IOException {
        int ahead = 0;
        while (ahead < LookaheadReader.WINDOW && text.peek(ahead) != '{' && text.peek(ahead) != '}') {
            ahead++;
        }
        return text.peek(ahead);
    }

    private @Nullable PgnToken word() throws IOException {
        if (isDot(text.peek(0))) {
            text.take();
            return null;
        }
        StringBuilder word = new StringBuilder();
        boolean digits = true;
        while (text.peek(0) != END && DELIMITERS.indexOf(text.peek(0)) < 0) {
            if (digits && isDot(text.peek(0)) && !"0".contentEquals(word)) {
                return new PgnToken.MoveNumber("1".contentEquals(word));
            }
            int next = text.take();
            digits &= Character.isDigit(next);
            keep(word, Character.getType(next) == Character.DASH_PUNCTUATION ? '-' : next);
        }
        if (text.peek(0) == '(' && "QRBN".indexOf(text.peek(1)) >= 0 && text.peek(2) == ')') {
            keep(word, text.peek(1));
            skip(3);
        }
        return classify(word.toString());
    }

    private static boolean isDot(int c) {
        return c == '.' || c == '…';
    }

    private static @Nullable PgnToken classify(String word) {
        if (isPass(word)) {
            return new PgnToken.Word(word);
        }
        // Marks of check and signs of evaluation, such as +/- or ±, trail a move or stand alone.
        int end = word.length();
        while (end > 0 && !Character.isLetterOrDigit(word.charAt(end - 1)) && word.charAt(end - 1) != '½') {
            end--;
        }
        String bare = word.substring(0, end);
        if (DRAW.matcher(bare).matches()) {
            return new PgnToken.Score("1/2-1/2");
        }
        if (WIN.matcher(bare).matches()) {
            return new PgnToken.Score(bare.replace(':', '-'));
        }
        return ANNOTATION.matcher(bare).matches() ? null : new PgnToken.Word(bare);
    }

    private void skip(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            text.take();
        }
    }

    private static void keep(StringBuilder kept, int next) {
        if (kept.length() < MAX_TOKEN_LENGTH) {
            kept.append((char) next);
        }
    }
}
