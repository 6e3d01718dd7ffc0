package dev.parlour.cli.player;

import java.util.List;
import java.util.stream.Stream;

/** A program's failure, which costs it the game. The message follows "forfeits: it". */
public final class ForfeitException extends Exception {
    private static final long serialVersionUID = 1L;

    private final String stderr;

    ForfeitException(String fault, String stderr) {
        super(fault);

        this.stderr = stderr;
    }

    /** Tells what went wrong, and then the last that the program wrote to its stderr. */
    public List<String> report(String who) {
        return withStderr(who + " forfeits: it " + getMessage());
    }

    /** Tells the same of a program that failed before it had a game to lose. */
    public List<String> reportFailedStart(String who) {
        return withStderr(who + " did not start: it " + getMessage());
    }

    private List<String> withStderr(String first) {
        return Stream.concat(Stream.of(first), stderr.lines().map(line -> "  stderr: " + line))
                .toList();
    }
}
