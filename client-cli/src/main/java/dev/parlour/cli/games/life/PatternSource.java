package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import java.io.File;
import java.io.UncheckedIOException;

/** Finds the pattern that a player means by what they typed or pasted. */
final class PatternSource {
    private static final int LONGEST_QUOTE = 100;

    private PatternSource() {}

    /** Takes a path, as a shell or a dragged file would write it, or else the pattern's own text. */
    static Pattern read(String answer) {
        String bare = answer.replaceFirst("^(['\"])(.*)\\1$", "$2").replace("\\ ", " ");
        String path = bare.startsWith("~/") ? System.getProperty("user.home") + bare.substring(1) : bare;
        // A pipe or a device could hold up the screen for ever, so only a plain file is opened.
        if (new File(path).isFile()) {
            try {
                return TextFiles.read(path, PatternFile::read);
            } catch (CommandFailure | UncheckedIOException e) {
                throw new IllegalArgumentException(e.getMessage(), e);
            }
        }
        if (answer.lines().count() > 1 || answer.endsWith("!")) {
            return PatternFile.read(answer);
        }
        throw new IllegalArgumentException("There is no file " + TextWidth.clip(path, LONGEST_QUOTE) + ".");
    }
}
