package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import java.util.List;

/** A finished game, from whatever source. A damaged one throws {@link dev.parlour.match.BadReplayException}. */
interface Recording {
    /** A game's heading, a page for its start and for each move, and the index of the page to show first. */
    record Pages(List<String> heading, List<List<String>> pages, int opening) {}

    /** Shows the game with nothing hidden. */
    Pages pages() throws InterruptedException;

    /** Checks all that can be checked, and says what that was. */
    String verify();

    static CommandFailure noSuchGame(int number, long games) {
        return CommandFailure.wrongUsage("There is no game " + number + ": the record holds " + games + ".");
    }
}
