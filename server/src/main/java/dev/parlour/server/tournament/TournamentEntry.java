package dev.parlour.server.tournament;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament.Bye;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Outcome;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.SeatedPlayer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A line of a tournament's journal. The names of these records and their components are the stored format. Entrants and
 * games are numbered from 1, in the order in which they appear. A {@code date} is in milliseconds since 1970.
 */
public sealed interface TournamentEntry {

    /** Gives this entry with any player in it replaced, as when an account is deleted. */
    default TournamentEntry withPlayers(UnaryOperator<Player> change) {
        return this;
    }

    /**
     * Always first.
     *
     * @param secret never shown, since the lot and the keys of the rooms follow from it
     * @param rounds those of a Swiss, if the creator has chosen them
     */
    record Created(
            long date,
            String secret,
            Player creator,
            String name,
            GameTerms terms,
            Format format,
            @Nullable Integer rounds,
            boolean listed)
            implements TournamentEntry {
        @Override
        public Created withPlayers(UnaryOperator<Player> change) {
            return new Created(date, secret, change.apply(creator), name, terms, format, rounds, listed);
        }
    }

    /** Someone enters, with the rating that seeds them. */
    record Entered(SeatedPlayer entrant) implements TournamentEntry {
        @Override
        public Entered withPlayers(UnaryOperator<Player> change) {
            return new Entered(entrant.with(change.apply(entrant.player())));
        }
    }

    /** An entrant or the creator has a new name, or has registered. */
    record Renamed(Player player) implements TournamentEntry {
        @Override
        public Renamed withPlayers(UnaryOperator<Player> change) {
            return new Renamed(change.apply(player));
        }
    }

    /** An entrant withdraws or is removed. Before the start, that takes them off the list. */
    record Withdrew(int entrant) implements TournamentEntry {}

    /**
     * The entries close.
     *
     * @param seeding the entrants, by rating and then by lot
     */
    record Started(int rounds, List<Integer> seeding) implements TournamentEntry {}

    /**
     * Games join the schedule: one round of a Swiss, or all of a round robin. They are stored so that a change to the
     * way of pairing changes no tournament that has been paired.
     */
    record Paired(List<Pairing> games, @Nullable Bye bye) implements TournamentEntry {}

    /** Two entrants, by seat. */
    record Pairing(int round, int first, int second) {}

    /** These games are next for their players. It is stored before any room opens, so nobody gets two games at once. */
    record Called(long date, List<Integer> games) implements TournamentEntry {}

    /** A game that was called has its room. */
    record Opened(int game, String room) implements TournamentEntry {}

    /** A game has its result. */
    record Decided(int game, Outcome outcome) implements TournamentEntry {}

    /** No more games will be called. */
    record Ended(boolean cancelled) implements TournamentEntry {}
}
