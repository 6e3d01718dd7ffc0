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
 * @param started false for a room that waits, or that ended while it waited
 * @param seats by seat
 * @param score the winner's, if the game scores wins
 */
public record RoomSummary(
        JournalEntry.Opened opened,
        RoomStatus status,
        boolean started,
        List<Seat> seats,
        int moves,
        JournalEntry.@Nullable Ended ended,
        JournalEntry.@Nullable Rated rated,
        @Nullable Score score) {

    /**
     * One seat.
     *
     * @param player null if it is free
     * @param team null in a game without teams
     * @param forfeited why the player is out of a game of more than two, if they are
     */
    public record Seat(
            @Nullable SeatedPlayer player,
            @Nullable Integer team,
            @Nullable String forfeited) {}

    /** Gives the players by seat, with null for a free one. */
    public List<@Nullable SeatedPlayer> players() {
        return seats.stream().map(Seat::player).toList();
    }

    /** Says whether a rated game has been played to a result. One that began with a server's bot is never rated. */
    public boolean changesRatings() {
        return opened.terms().rated()
                && ended != null
                && !ended.reason().equals(Result.ABORTED)
                && !ended.reason().equals(Result.NO_SHOW)
                && people().size() == seats.size();
    }

    /** Says whether the room is stored once it is over. An operator who reserved one must learn that it never started. */
    public boolean leavesRecord() {
        return started || (opened.reserved() != null && opened.challenger() == null);
    }

    public RoomSummary with(JournalEntry.Rated ratings) {
        return new RoomSummary(opened, status, started, seats, moves, ended, ratings, score);
    }

    /** Gives those in the seats, in order, but for the server's own bots. */
    public List<SeatedPlayer> people() {
        return players().stream()
                .filter(Objects::nonNull)
                .filter(seated -> !seated.isServerBot())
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
        if (seats.get(seat).player() == null) {
            return null;
        }
        SeatedPlayer seated = withNewRating(seat);
        Player player = seated.player();
        Integer change = rated == null ? null : rated.seats().get(seat).change();
        return new Participant(
                player.name(),
                player.guest(),
                player.bot(),
                seated.level(),
                seated.rating(),
                change,
                seated.provisional(),
                seats.get(seat).team(),
                player.profile());
    }

    /** Gives the player in a seat, with the rating that this game has left them. */
    SeatedPlayer withNewRating(int seat) {
        SeatedPlayer seated = Objects.requireNonNull(seats.get(seat).player());
        if (rated == null) {
            return seated;
        }
        JournalEntry.Rerating after = rated.seats().get(seat);
        return new SeatedPlayer(seated.player(), null, after.rating(), after.provisional());
    }
}
