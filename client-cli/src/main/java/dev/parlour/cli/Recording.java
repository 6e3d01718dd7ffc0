package dev.parlour.cli;

import java.util.List;

/** A finished game, from whatever source. A damaged one throws {@link dev.parlour.match.BadReplayException}. */
interface Recording {
    /** The lines that introduce a game, and a page for its start and for each move. */
    record Pages(List<String> heading, List<List<String>> pages) {}

    /** Shows the game with nothing hidden. */
    Pages pages() throws InterruptedException;

    /** Checks all that can be checked, and says what that was. */
    String verify();
}
