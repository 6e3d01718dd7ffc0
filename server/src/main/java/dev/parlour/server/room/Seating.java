package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A room's door: who comes in, to which seat, and who goes. A seat is a player's; a peer only holds it for now. */
final class Seating {
    private final String code;
    private final Table table;
    private final Audience audience;
    private final Herald herald;
    private final Play play;
    private final RoomChat chat;

    Seating(String code, Table table, Audience audience, Herald herald, Play play, RoomChat chat) {
        this.chat = chat;
        this.code = code;
        this.table = table;
        this.audience = audience;
        this.herald = herald;
        this.play = play;
    }

    void open(List<Opening.Place> places, long now, Reaction out) {
        if (table.status() == RoomStatus.WAITING && table.takenSeats().isEmpty()) {
            places.forEach(place -> table.record(new Entry.Sat(now, place.seat(), place.entrant()), out));
        }
        for (Opening.Place place : places) {
            OptionalInt seat = table.seatOf(place.entrant().id());
            if (seat.isEmpty()) {
                throw new Refusal(
                        ErrorCode.NOT_IN_ROOM, "You have left the room of this key. Join it, or use another key.");
            }
            if (place.peer() != null) {
                attach(seat.getAsInt(), place.peer(), now, out);
            }
        }
        for (Peer peer : audience.everyone()) {
            var place = places.stream().filter(each -> peer.equals(each.peer())).findFirst();
            Herald.tell(
                    peer,
                    herald.room(audience.seatOf(peer), out),
                    place.map(Opening.Place::re).orElse(null),
                    out);
            place.ifPresent(newcomer -> catchUp(peer, now, out));
        }
    }

    void join(Caller caller, Visitor visitor, long now, Reaction out) {
        OptionalInt own = table.seatOf(caller.player().id());
        int seat = own.orElseGet(() -> sit(visitor, now, out));
        boolean shownConnected =
                audience.at(seat) != null || table.entrant(seat).house();
        attach(seat, caller.peer(), now, out);
        audience.measured(seat, caller.lag());
        boolean changed = own.isEmpty();
        changed |= rename(seat, caller.player(), now, out);
        changed |= startIfAllAreThere(now, out);
        if (shownConnected && !changed) {
            Herald.answer(caller, herald.room(seat, out), out);
        } else {
            herald.announceRoom(caller, out);
        }
        if (changed && table.status() == RoomStatus.PLAYING) {
            herald.announceUpdate(List.of(), now, null, out);
        } else {
            herald.catchUp(caller.peer(), now, out);
        }
        chat.catchUp(caller.peer(), out);
    }

    /** Gives a player their seat in a finished room again, so that they need not join before they speak there. */
    void returnIfOver(Caller caller, long now, Reaction out) {
        OptionalInt own = table.seatOf(caller.player().id());
        if (table.status() == RoomStatus.OVER
                && own.isPresent()
                && audience.at(own.getAsInt()) == null
                && !audience.holds(caller.peer())) {
            audience.seat(own.getAsInt(), caller.peer(), out);
            herald.announceRoom(null, out);
        }
    }

    void rename(Player player, long now, Reaction out) {
        table.seatOf(player.id()).ifPresent(seat -> {
            if (rename(seat, player, now, out)) {
                announceAll(now, out);
            }
        });
    }

    /** Says whether the game was only waiting for a player who has now come. */
    boolean isReadyToStart() {
        return table.status() == RoomStatus.WAITING && table.freeSeat().isEmpty() && !audience.lacksAPlayer(table);
    }

    /** Starts a game whose last player came back in some other way than by joining. */
    void startIfReady(long now, Reaction out) {
        if (startIfAllAreThere(now, out)) {
            announceAll(now, out);
        }
    }

    void watch(Caller caller, long now, Reaction out) {
        if (!audience.holds(caller.peer())) {
            audience.watch(caller.peer(), out);
            herald.announceWatchers(out);
        }
        Herald.answer(caller, herald.room(audience.seatOf(caller.peer()), out), out);
        catchUp(caller.peer(), now, out);
    }

    void resume(Caller caller, boolean seated, long now, Reaction out) {
        OptionalInt own = table.seatOf(caller.player().id());
        Peer holder = own.isPresent() ? audience.at(own.getAsInt()) : null;
        if (!seated) {
            watch(caller, now, out);
        } else if (own.isPresent() && (holder == null || holder.equals(caller.peer()))) {
            audience.seat(own.getAsInt(), caller.peer(), out);
            herald.announceRoom(null, out);
            catchUp(caller.peer(), now, out);
        } else {
            out.passages.add(new Reaction.Passage(caller.peer(), Reaction.Way.OUT));
            tellReplaced(caller.peer(), out);
        }
    }

    void leave(Caller caller, long now, Reaction out) {
        if (audience.watchers().contains(caller.peer())) {
            gone(caller.peer(), now, out);
        } else {
            vacate(seatOf(caller), caller.peer(), now, out);
        }
        Herald.answer(caller, new ServerMessage.Ok(), out);
    }

    void expel(String playerId, long now, Reaction out) {
        table.seatOf(playerId).ifPresent(seat -> vacate(seat, audience.at(seat), now, out));
    }

    private void vacate(int seat, @Nullable Peer peer, long now, Reaction out) {
        boolean leavesAWorld = false;
        if (table.status() == RoomStatus.PLAYING && !table.dropIn()) {
            play.forfeit(seat, now, out);
        } else if (table.status() != RoomStatus.OVER) {
            table.record(new Entry.Stood(seat), out);
            leavesAWorld = table.started();
        }
        if (peer == null) {
            herald.announceRoom(null, out);
        } else {
            gone(peer, now, out);
        }
        if (leavesAWorld) {
            herald.announceUpdate(List.of(), now, null, out);
        }
        if (table.status() == RoomStatus.WAITING && table.takenSeats().isEmpty()) {
            play.end(new Entry.Ended(now, null, Result.ABORTED), null, out);
        }
    }

    void gone(Peer peer, long now, Reaction out) {
        if (!audience.holds(peer)) {
            return; // A newer connection has the seat, and this one's closing says nothing about it.
        }
        boolean seated = audience.seatOf(peer) != null;
        audience.release(peer, now, out);
        if (seated) {
            herald.announceRoom(null, out);
        } else {
            herald.announceWatchers(out);
        }
    }

    /** Seats the peers of a room whose last commit failed, as far as the journal bears them out. */
    void adopt(Table failedTable, Audience failed, long now, Reaction out) {
        for (Peer peer : failed.everyone()) {
            Integer seat = failed.seatOf(peer);
            if (seat == null) {
                audience.watch(peer, out);
            } else if (table.seatOf(failedTable.entrant(seat).id()).equals(OptionalInt.of(seat))) {
                audience.seat(seat, peer, out);
            } else {
                out.passages.add(new Reaction.Passage(peer, Reaction.Way.OUT));
            }
        }
        herald.announceRoom(null, out);
        if (table.started()) {
            herald.announceUpdate(List.of(), now, null, out);
        }
    }

    /** Gives the seat for which the caller may act. Once the game is over nothing is at stake, so owning it will do. */
    int seatOf(Caller caller) {
        Integer held = audience.seatOf(caller.peer());
        if (held != null) {
            return held;
        }
        OptionalInt own = table.seatOf(caller.player().id());
        if (own.isPresent() && table.status() == RoomStatus.OVER) {
            return own.getAsInt();
        }
        throw new Refusal(
                ErrorCode.NOT_IN_ROOM,
                own.isPresent()
                        ? "This connection does not hold your seat. Send join to take it."
                        : "You have no seat in this room.");
    }

    boolean hasPeople() {
        return !audience.watchers().isEmpty()
                || table.takenSeats().stream()
                        .anyMatch(seat -> audience.at(seat) != null
                                && !table.entrant(seat).house());
    }

    private int sit(Visitor visitor, long now, Reaction out) {
        if (table.status() == RoomStatus.OVER && (!table.started() || table.dropIn())) {
            throw Refusal.noSuchRoom();
        }
        if (table.status() == RoomStatus.OVER) {
            throw new Refusal(ErrorCode.ROOM_FULL, "This game is over. You can still look at it.", "over");
        }
        int seat = table.freeSeat()
                .or(this::longestEmptied)
                .orElseThrow(() -> new Refusal(ErrorCode.ROOM_FULL, "Every seat is taken. You can still watch."));
        record(seat, visitor.entering(table.rules()), now, out);
        return seat;
    }

    private void record(int seat, Entrant entrant, long now, Reaction out) {
        boolean waits = !table.started() && audience.lacksAPlayer(table);
        table.record(new Entry.Sat(now, seat, entrant, waits ? true : null), out);
    }

    private boolean startIfAllAreThere(long now, Reaction out) {
        boolean ready = isReadyToStart();
        if (ready) {
            record(0, table.entrant(0), now, out);
        }
        return ready;
    }

    /** Says whether the name has changed. Whether a player is a bot can change the game, so that stays as it was. */
    private boolean rename(int seat, Player player, long now, Reaction out) {
        Entrant was = table.entrant(seat);
        Player renamed =
                new Player(was.id(), player.name(), player.guest(), was.player().bot());
        if (renamed.equals(was.player()) || (renamed.guest() && !was.player().guest())) {
            return false; // An account never becomes a guest again, so such a request is only late.
        }
        if (table.status() == RoomStatus.OVER) {
            table.relabel(seat, was.with(renamed));
        } else {
            record(seat, was.with(renamed), now, out);
        }
        return true;
    }

    private void announceAll(long now, Reaction out) {
        herald.announceRoom(null, out);
        if (table.status() == RoomStatus.PLAYING) {
            herald.announceUpdate(List.of(), now, null, out);
        }
    }

    private void catchUp(Peer peer, long now, Reaction out) {
        herald.catchUp(peer, now, out);
        chat.catchUp(peer, out);
    }

    /** In a shared world, someone who is here comes before someone who is not. */
    private Optional<Integer> longestEmptied() {
        return table.takenSeats().stream()
                .filter(seat -> table.dropIn() && audience.at(seat) == null)
                .min(Comparator.comparingLong(audience::goneSince));
    }

    private void attach(int seat, Peer peer, long now, Reaction out) {
        Peer older = audience.at(seat);
        if (older != null && !older.equals(peer)) {
            audience.release(older, now, out);
            tellReplaced(older, out);
        }
        audience.seat(seat, peer, out);
    }

    private void tellReplaced(Peer older, Reaction out) {
        String message = "You took this seat from another connection.";
        Herald.tell(older, new ServerMessage.Notice(ServerMessage.Notice.REPLACED, message, code), null, out);
    }
}
