package dev.parlour.server.room;

import dev.parlour.game.Score;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What lists, ratings and logs need to know of a room, so that they need not fold its journal.
 *
 * @param started false for a room that ended before it filled, which leaves no record
 * @param seats by seat, with null for a free one
 * @param score the winner's, if the game scores wins
 */
public record RoomSummary(
        JournalEntry.Opened opened,
        RoomStatus status,
        boolean started,
        List<@Nullable SeatedPlayer> seats,
        int moves,
        JournalEntry.@Nullable Ended ended,
        JournalEntry.@Nullable Rated rated,
        @Nullable Score score) {

    /** Says whether the game has ended in a way that changes ratings. */
    public boolean changesRatings() {
        return opened.terms().rated() && ended != null && !ended.reason().equals(Result.ABORTED);
    }

    public RoomSummary with(JournalEntry.Rated ratings) {
        return new RoomSummary(opened, status, started, seats, moves, ended, ratings, score);
    }

    /** Gives those in the seats, in order, but for the server's own bots. */
    public List<SeatedPlayer> people() {
        return seats.stream()
                .filter(Objects::nonNull)
                .filter(entrant -> !entrant.isServerBot())
                .toList();
    }

    /** Gives what anyone may know of the room: no player's id, and no seed before the end. */
    public Listing listing(String code) {
        List<@Nullable Participant> players = new ArrayList<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            players.add(participant(seat));
        }
        GameTerms terms = opened.terms();
        return new Listing(
                code,
                terms.game(),
                terms.options(),
                terms.clock(),
                ended == null ? terms.rated() : changesRatings(),
                status,
                opened.date(),
                players,
                ended == null ? null : ended.result(opened));
    }

    @Nullable
    Participant participant(int seat) {
        if (seats.get(seat) == null) {
            return null;
        }
        SeatedPlayer entrant = withNewRating(seat);
        Player player = entrant.player();
        Integer change = rated == null ? null : rated.seats().get(seat).change();
        return new Participant(
                player.name(),
                player.guest(),
                player.bot(),
                entrant.level(),
                entrant.rating(),
                change,
                entrant.provisional());
    }

    /** Gives the player in a seat, with the rating that this game has left them. */
    SeatedPlayer withNewRating(int seat) {
        SeatedPlayer entrant = Objects.requireNonNull(seats.get(seat));
        if (rated == null) {
            return entrant;
        }
        JournalEntry.Rerating after = rated.seats().get(seat);
        return new SeatedPlayer(entrant.player(), null, after.rating(), after.provisional());
    }
}
