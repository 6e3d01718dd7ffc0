package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import java.io.File;
import java.io.UncheckedIOException;

/** Reads the pattern that a player names or pastes. Failures are {@link IllegalArgumentException}s for the player. */
final class PatternSource {
    private static final int MAX_QUOTED_LENGTH = 100;

    private PatternSource() {}

    /** Reads a file, or else takes the answer as the pattern's own text. */
    static Pattern read(String answer) {
        // A pipe or a device could block the screen for ever, so only a regular file is opened.
        if (new File(expand(answer)).isFile()) {
            return readFile(answer);
        }
        if (answer.lines().count() > 1 || answer.endsWith("!")) {
            return PatternFile.read(answer);
        }
        throw new IllegalArgumentException(
                "There is no file " + TextWidth.clip(expand(answer), MAX_QUOTED_LENGTH) + ".");
    }

    static Pattern readFile(String typedPath) {
        try {
            return TextFiles.read(expand(typedPath), PatternFile::read);
        } catch (CommandFailure | UncheckedIOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Does what a shell would: removes the quotes or escapes of a dragged file's path, and expands a tilde. */
    private static String expand(String typed) {
        String bare = typed.replaceFirst("^(['\"])(.*)\\1$", "$2").replace("\\ ", " ");
        return bare.startsWith("~/") ? System.getProperty("user.home") + bare.substring(1) : bare;
    }
}
