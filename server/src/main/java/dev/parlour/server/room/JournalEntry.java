package dev.parlour.server.room;

import dev.parlour.game.Status;
import dev.parlour.match.MatchSnapshot;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a room's journal. The names of these records and their components are the stored format. Times called
 * {@code at} are on the server's own clock, in milliseconds, and mean something only beside each other.
 */
public sealed interface JournalEntry {

    /**
     * Always first.
     *
     * @param date milliseconds since 1970
     * @param origin names the request that made the room, so that the same request finds it again
     * @param seats the size of the table, if the queue or a rematch made it smaller than the game allows
     * @param reserved true if each seat is kept for the player whom the room was opened for
     * @param challenger the seat of the player who had them kept, if a player did
     * @param tournament given if the room is a game of one
     */
    record Opened(
            long at,
            long date,
            String origin,
            GameTerms terms,
            boolean listed,
            @Nullable String rematchOf,
            Seed seed,
            @Nullable Integer seats,
            @Nullable Boolean reserved,
            @Nullable Integer challenger,
            @Nullable TournamentGame tournament)
            implements JournalEntry {
        /** Opens a room with all the seats that its game allows. */
        public Opened(
                long at,
                long date,
                String origin,
                GameTerms terms,
                boolean listed,
                @Nullable String rematchOf,
                Seed seed) {
            this(at, date, origin, terms, listed, rematchOf, seed, null, null, null, null);
        }
    }

    /**
     * Someone takes a seat, or takes their own again under another name or to start the game. The game starts when this
     * leaves no seat free or, in a shared world, at once.
     *
     * @param waits true if the game must not start yet, because a player is away
     * @param invited true if the seat is kept for a player who has yet to join
     */
    record Sat(
            long at,
            int seat,
            SeatedPlayer entrant,
            @Nullable Boolean waits,
            @Nullable Boolean invited) implements JournalEntry {
        public Sat(long at, int seat, SeatedPlayer entrant) {
            this(at, seat, entrant, null, null);
        }

        public Sat with(SeatedPlayer other) {
            return new Sat(at, seat, other, waits, invited);
        }
    }

    /** Someone left before the start, or left a shared world. */
    record Stood(int seat) implements JournalEntry {}

    /** An accepted move, with what it did to the mover's clock, if there is one. */
    record Moved(long at, int seat, Payload move, @Nullable Charge clock) implements JournalEntry {}

    /** The creator starts a game that is not full. Its free seats are removed, and the players move up. */
    record Started(long at) implements JournalEntry {}

    /**
     * The rules take an input that is not a move.
     *
     * @param input a {@link SystemInput}
     * @param ticks the count of ticks before it, if there have been any
     */
    record Applied(long at, Payload input, @Nullable Long ticks) implements JournalEntry {}

    /** A player at a table of more than two has resigned, run out of time or stayed away. */
    record Forfeited(int seat, String reason) implements JournalEntry {}

    /** A player has taken their seat back from its stand-in. */
    record Returned(long at, int seat) implements JournalEntry {}

    /**
     * A run of ticks with no input has brought the count to this. It is added before a move or the end. Until then the
     * run is only the count in {@link Commit#ticks}.
     */
    record Ticked(long ticks) implements JournalEntry {}

    /**
     * A room has one of these at most, which the store overwrites. It is not counted among the entries.
     *
     * @param covers how many entries the snapshot has taken in
     * @param limit the count of ticks that may have been shown. Only in schema 6 is it ahead of the snapshot.
     * @param room absent from those of schema 6, whose covered entries must be read for it
     */
    record Checkpoint(
            int covers,
            MatchSnapshot snapshot,
            long limit,
            @Nullable RoomSnapshot room) implements JournalEntry {

        /** Gives the number of the first entry that a fold needs after {@link Opened}, with or without a checkpoint. */
        public static int firstNeeded(@Nullable Checkpoint checkpoint) {
            return checkpoint == null || checkpoint.room == null ? 1 : checkpoint.covers;
        }
    }

    /** The milliseconds that a seat has left after its move, and those of lag that it was not charged. */
    record Charge(long left, long forgiven) {}

    /** A seat offered a draw or, if not, turned down every offer. */
    record Drew(int seat, boolean offered) implements JournalEntry {}

    /** A seat asked for a takeback or agreed to one or, if not, turned it down. */
    record TakebackAsked(int seat, boolean wanted) implements JournalEntry {}

    /**
     * The game goes back to where it stood before a seat's last move. Its dice go back with it.
     *
     * @param steps how many of the latest {@link Moved} and {@link Applied} entries that still count no longer do
     */
    record TakenBack(long at, int seat, int steps) implements JournalEntry {}

    /** All earlier times move by so much: the room has moved to a server with another clock, or was suspended. */
    record Shifted(long by) implements JournalEntry {}

    /**
     * The end, by the rules or otherwise.
     *
     * @param places by seat; null if the room was aborted or expired or nobody came, and in the journals of schema 6
     */
    record Ended(
            long at,
            @Nullable Integer winner,
            String reason,
            @Nullable List<Integer> places) implements JournalEntry {
        /** Makes an end that ranks nobody. */
        public Ended(long at, @Nullable Integer winner, String reason) {
            this(at, winner, reason, null);
        }

        static Ended of(long at, Status.Over ranking) {
            return new Ended(at, ranking.winner(), ranking.reason(), ranking.places());
        }

        /** Gives the result as players see it, which reveals the seed. */
        Result result(Opened opened) {
            return new Result(winner, reason, opened.seed().hex(), places);
        }
    }

    /** What a rated game did to each seat's rating. The store adds it, in the transaction that ends the game. */
    record Rated(List<Rerating> seats) implements JournalEntry {}

    record Rerating(int rating, int change, @Nullable Boolean provisional) {}
}
