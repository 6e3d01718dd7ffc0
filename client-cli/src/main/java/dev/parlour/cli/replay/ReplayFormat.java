package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import java.io.IOException;
import java.io.Reader;

/** One way of writing a finished game in a file. {@link ReplayFiles} lists them. */
interface ReplayFormat {
    /** Says from a file's first few thousand characters whether it is meant to be in this format. */
    boolean recognises(String head);

    /**
     * Reads one game, counted from 1, of a file that it has recognised.
     *
     * @throws dev.parlour.match.BadReplayException if the game in it is damaged
     */
    Recording read(Reader text, int number) throws IOException;

    static CommandFailure noSuchGame(int number, long games) {
        return CommandFailure.wrongUsage("There is no game " + number + ": the record holds " + games + ".");
    }
}
