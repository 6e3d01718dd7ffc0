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
public record Summary(
        Entry.Opened opened,
        RoomStatus status,
        boolean started,
        List<@Nullable Entrant> seats,
        int moves,
        Entry.@Nullable Ended ended,
        Entry.@Nullable Rated rated,
        @Nullable Score score) {

    /** Says whether the game has ended in a way that changes ratings. */
    public boolean counts() {
        return opened.terms().rated() && ended != null && !ended.reason().equals(Result.ABORTED);
    }

    public Summary with(Entry.Rated ratings) {
        return new Summary(opened, status, started, seats, moves, ended, ratings, score);
    }

    /** Gives those in the seats, in order, but for the server's own bots. */
    public List<Entrant> people() {
        return seats.stream()
                .filter(Objects::nonNull)
                .filter(entrant -> !entrant.house())
                .toList();
    }

    /** Gives what anyone may know of the room: no player's id, and no seed before the end. */
    public Listing listing(String code) {
        List<@Nullable Participant> players = new ArrayList<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            players.add(participant(seat));
        }
        Terms terms = opened.terms();
        return new Listing(
                code,
                terms.game(),
                terms.options(),
                terms.clock(),
                ended == null ? terms.rated() : counts(),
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
        Entrant entrant = afterwards(seat);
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
    Entrant afterwards(int seat) {
        Entrant entrant = Objects.requireNonNull(seats.get(seat));
        if (rated == null) {
            return entrant;
        }
        Entry.Rerating after = rated.seats().get(seat);
        return new Entrant(entrant.player(), null, after.rating(), after.provisional());
    }
}
