package dev.parlour.cli;

import dev.parlour.protocol.Replay;
import java.io.IOException;
import java.io.Reader;

/** One way of writing a finished game in a file. {@link ReplayFiles} lists them. */
interface ReplayFormat {
    /** Says from a file's first few thousand characters whether it is meant to be in this format. */
    boolean recognises(String head);

    /**
     * Reads a file that it has recognised, from the start.
     *
     * @throws dev.parlour.match.BadReplayException if the game in it is damaged
     */
    Replay read(Reader text) throws IOException;
}
