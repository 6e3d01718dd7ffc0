package dev.parlour.games.chess.pgn;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the games of a PGN text one at a time, holding no more than one of them. */
public final class PgnReader {
    private final PgnLexer lexer;
    private @Nullable PgnToken peeked;
    private long count;

    public PgnReader(Reader text) {
        lexer = new PgnLexer(text);
    }

    /** Gives the next game or its fault, and nothing at the end of the text. */
    public Optional<PgnEntry> next() throws IOException {
        while (!(peek() instanceof PgnToken.End)) {
            PgnGameBuilder builder = readGame();
            if (builder.isGame()) {
                count++;
                return Optional.of(builder.finish());
            }
        }
        return Optional.empty();
    }

    private PgnGameBuilder readGame() throws IOException {
        PgnGameBuilder builder = new PgnGameBuilder(count + 1);
        boolean scored = false;
        while (!scored && !builder.endsBefore(peek())) {
            scored = peek() instanceof PgnToken.Score;
            builder.add(peek());
            peeked = null;
        }
        return builder;
    }

    private PgnToken peek() throws IOException {
        if (peeked == null) {
            peeked = lexer.next();
        }
        return peeked;
    }
}
