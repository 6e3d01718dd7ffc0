package dev.parlour.server.tournament;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.server.message.Refusal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How many entrants and rounds a tournament may have, and how long it waits for its start. */
public final class TournamentLimits {
    public static final Duration OPEN_FOR = Duration.ofDays(7);
    public static final int MAX_ROUNDS = 15;

    // These two bound the journal against entering and withdrawing without end.
    static final int ENTRIES_PER_PLAYER = 10;
    static final int ENTRIES = 2_000;

    private static final int LEAST_DEFAULT_ROUNDS = 3;

    private TournamentLimits() {}

    static int minEntrants(Format format) {
        return format == Format.SWISS ? 3 : 2;
    }

    static int maxEntrants(Format format) {
        return format == Format.SWISS ? 256 : 32;
    }

    /** Refuses a number of rounds that no field could play. */
    public static void checkRounds(Format format, @Nullable Integer rounds) {
        if (rounds != null && format == Format.ROUND_ROBIN) {
            throw new Refusal(
                    ErrorCode.BAD_OPTIONS,
                    "Only a Swiss takes a number of rounds. In a round robin everyone meets everyone twice.");
        }
        if (rounds != null && (rounds < 1 || rounds > MAX_ROUNDS)) {
            throw new Refusal(ErrorCode.BAD_OPTIONS, "A Swiss has 1 to " + MAX_ROUNDS + " rounds.");
        }
    }

    /** Gives the rounds of a Swiss: those wanted, or enough to leave one winner, but no more than can be paired. */
    static int swissRounds(int entrants, @Nullable Integer wanted) {
        int halvings = Integer.SIZE - Integer.numberOfLeadingZeros(entrants - 1);
        return Math.min(wanted == null ? Math.max(LEAST_DEFAULT_ROUNDS, halvings) : wanted, greatestRounds(entrants));
    }

    /**
     * Gives the most rounds that can be paired without a repeat, whatever the results. While everyone has half of the
     * field left to meet, a pairing exists (Dirac's theorem), and a multiple of four always has one more. A small field
     * goes further by looking ahead.
     */
    static int greatestRounds(int entrants) {
        int even = entrants + entrants % 2;
        if (even <= SmallFieldMatching.MAX_PLAYERS) {
            return Math.min(even - 1, SmallFieldMatching.MAX_ROUNDS);
        }
        return Math.min(MAX_ROUNDS, even / 2 + (even % 4 == 0 ? 1 : 0));
    }
}
