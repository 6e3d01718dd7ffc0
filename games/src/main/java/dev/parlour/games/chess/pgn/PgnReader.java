package dev.parlour.games.chess.pgn;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the games of a PGN text one at a time, holding no more than one of them. */
public final class PgnReader {
    private final Lexer lexer;
    private @Nullable Token held;
    private long count;

    public PgnReader(Reader text) {
        lexer = new Lexer(text);
    }

    /** Gives the next game or its fault, and nothing at the end of the text. */
    public Optional<PgnEntry> next() throws IOException {
        while (!(peek() instanceof Token.End)) {
            Draft draft = readDraft();
            if (draft.isGame()) {
                count++;
                return Optional.of(draft.finish());
            }
        }
        return Optional.empty();
    }

    private Draft readDraft() throws IOException {
        Draft draft = new Draft(count + 1);
        boolean scored = false;
        while (!scored && !draft.endsBefore(peek())) {
            scored = peek() instanceof Token.Score;
            draft.add(peek());
            held = null;
        }
        return draft;
    }

    private Token peek() throws IOException {
        if (held == null) {
            held = lexer.next();
        }
        return held;
    }
}
