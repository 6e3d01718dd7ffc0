package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Handles joining, watching and leaving. A seat belongs to a player, and one of their connections holds it at a time. */
final class Seating {
    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final PlayerActions actions;
    private final RoomChat chat;

    Seating(
            String code,
            RoomState state,
            ConnectedPeers connected,
            RoomMessages messages,
            PlayerActions actions,
            RoomChat chat) {
        this.chat = chat;
        this.code = code;
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.actions = actions;
    }

    void open(List<RoomSpec.Place> places, long now, RoomEffects out) {
        if (state.status() == RoomStatus.WAITING && state.takenSeats().isEmpty()) {
            places.forEach(place -> state.record(new JournalEntry.Sat(now, place.seat(), place.player()), out));
        }
        for (RoomSpec.Place place : places) {
            OptionalInt seat = state.seatOf(place.player().id());
            if (seat.isEmpty()) {
                throw new Refusal(
                        ErrorCode.NOT_IN_ROOM, "You have left the room of this key. Join it, or use another key.");
            }
            if (place.peer() != null) {
                attach(seat.getAsInt(), place.peer(), now, out);
            }
        }
        for (Peer peer : connected.everyone()) {
            var place = places.stream().filter(each -> peer.equals(each.peer())).findFirst();
            RoomMessages.tell(
                    peer,
                    messages.room(connected.seatOf(peer), out),
                    place.map(RoomSpec.Place::re).orElse(null),
                    out);
            place.ifPresent(newcomer -> catchUp(peer, now, out));
        }
    }

    void join(Caller caller, JoiningPlayer joining, long now, RoomEffects out) {
        OptionalInt own = state.seatOf(caller.player().id());
        int seat = own.orElseGet(() -> sit(joining, now, out));
        boolean shownConnected =
                connected.at(seat) != null || state.playerAt(seat).isServerBot();
        attach(seat, caller.peer(), now, out);
        connected.setLag(seat, caller.lag());
        boolean changed = own.isEmpty();
        changed |= rename(seat, caller.player(), now, out);
        changed |= startIfAllAreThere(now, out);
        if (shownConnected && !changed) {
            RoomMessages.answer(caller, messages.room(seat, out), out);
        } else {
            messages.announceRoom(caller, out);
        }
        if (changed && state.status() == RoomStatus.PLAYING) {
            messages.announceUpdate(List.of(), now, null, out);
        } else {
            messages.catchUp(caller.peer(), now, out);
        }
        chat.catchUp(caller.peer(), out);
    }

    /** Gives a player their seat in a finished room again, so that they need not join before they speak there. */
    void returnIfOver(Caller caller, long now, RoomEffects out) {
        OptionalInt own = state.seatOf(caller.player().id());
        if (state.status() == RoomStatus.OVER
                && own.isPresent()
                && connected.at(own.getAsInt()) == null
                && !connected.holds(caller.peer())) {
            connected.seat(own.getAsInt(), caller.peer(), out);
            messages.announceRoom(null, out);
        }
    }

    void rename(Player player, long now, RoomEffects out) {
        state.seatOf(player.id()).ifPresent(seat -> {
            if (rename(seat, player, now, out)) {
                announceAll(now, out);
            }
        });
    }

    /** Says whether the game was only waiting for a player who has now come. */
    boolean isReadyToStart() {
        return state.status() == RoomStatus.WAITING && state.freeSeat().isEmpty() && !connected.lacksAPlayer(state);
    }

    /** Starts a game whose last player came back in some other way than by joining. */
    void startIfReady(long now, RoomEffects out) {
        if (startIfAllAreThere(now, out)) {
            announceAll(now, out);
        }
    }

    void watch(Caller caller, long now, RoomEffects out) {
        if (!connected.holds(caller.peer())) {
            connected.watch(caller.peer(), out);
            messages.announceWatchers(out);
        }
        RoomMessages.answer(caller, messages.room(connected.seatOf(caller.peer()), out), out);
        catchUp(caller.peer(), now, out);
    }

    void resume(Caller caller, boolean seated, long now, RoomEffects out) {
        OptionalInt own = state.seatOf(caller.player().id());
        Peer holder = own.isPresent() ? connected.at(own.getAsInt()) : null;
        if (!seated) {
            watch(caller, now, out);
        } else if (own.isPresent() && (holder == null || holder.equals(caller.peer()))) {
            connected.seat(own.getAsInt(), caller.peer(), out);
            messages.announceRoom(null, out);
            catchUp(caller.peer(), now, out);
        } else {
            out.peerChanges.add(new RoomEffects.PeerChange(caller.peer(), RoomEffects.PeerRole.GONE));
            tellReplaced(caller.peer(), out);
        }
    }

    void leave(Caller caller, long now, RoomEffects out) {
        if (connected.watchers().contains(caller.peer())) {
            gone(caller.peer(), now, out);
        } else {
            vacate(seatOf(caller), caller.peer(), now, out);
        }
        RoomMessages.answer(caller, new ServerMessage.Ok(), out);
    }

    void expel(String playerId, long now, RoomEffects out) {
        state.seatOf(playerId).ifPresent(seat -> vacate(seat, connected.at(seat), now, out));
    }

    private void vacate(int seat, @Nullable Peer peer, long now, RoomEffects out) {
        boolean leavesAWorld = false;
        if (state.status() == RoomStatus.PLAYING && !state.isSharedWorld()) {
            actions.forfeit(seat, now, out);
        } else if (state.status() != RoomStatus.OVER) {
            state.record(new JournalEntry.Stood(seat), out);
            leavesAWorld = state.started();
        }
        if (peer == null) {
            messages.announceRoom(null, out);
        } else {
            gone(peer, now, out);
        }
        if (leavesAWorld) {
            messages.announceUpdate(List.of(), now, null, out);
        }
        if (state.status() == RoomStatus.WAITING && state.takenSeats().isEmpty()) {
            actions.end(new JournalEntry.Ended(now, null, Result.ABORTED), null, out);
        }
    }

    void gone(Peer peer, long now, RoomEffects out) {
        if (!connected.holds(peer)) {
            return; // A newer connection has the seat, and this one's closing says nothing about it.
        }
        boolean seated = connected.seatOf(peer) != null;
        connected.release(peer, now, out);
        if (seated) {
            messages.announceRoom(null, out);
        } else {
            messages.announceWatchers(out);
        }
    }

    /** Seats the peers of a room whose last commit failed, if the journal shows that the seats are theirs. */
    void takeOverPeers(RoomState failedState, ConnectedPeers failed, long now, RoomEffects out) {
        for (Peer peer : failed.everyone()) {
            Integer seat = failed.seatOf(peer);
            if (seat == null) {
                connected.watch(peer, out);
            } else if (state.seatOf(failedState.playerAt(seat).id()).equals(OptionalInt.of(seat))) {
                connected.seat(seat, peer, out);
            } else {
                out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.GONE));
            }
        }
        messages.announceRoom(null, out);
        if (state.started()) {
            messages.announceUpdate(List.of(), now, null, out);
        }
    }

    /** Gives the seat for which the caller may act. Once the game is over nothing is at stake, so owning it will do. */
    int seatOf(Caller caller) {
        Integer held = connected.seatOf(caller.peer());
        if (held != null) {
            return held;
        }
        OptionalInt own = state.seatOf(caller.player().id());
        if (own.isPresent() && state.status() == RoomStatus.OVER) {
            return own.getAsInt();
        }
        throw new Refusal(
                ErrorCode.NOT_IN_ROOM,
                own.isPresent()
                        ? "This connection does not hold your seat. Send join to take it."
                        : "You have no seat in this room.");
    }

    boolean hasPeople() {
        return !connected.watchers().isEmpty()
                || state.takenSeats().stream()
                        .anyMatch(seat -> connected.at(seat) != null
                                && !state.playerAt(seat).isServerBot());
    }

    private int sit(JoiningPlayer joining, long now, RoomEffects out) {
        if (state.status() == RoomStatus.OVER && (!state.started() || state.isSharedWorld())) {
            throw Refusal.noSuchRoom();
        }
        if (state.status() == RoomStatus.OVER) {
            throw new Refusal(ErrorCode.ROOM_FULL, "This game is over. You can still look at it.", "over");
        }
        int seat = state.freeSeat()
                .or(this::longestDisconnected)
                .orElseThrow(() -> new Refusal(ErrorCode.ROOM_FULL, "Every seat is taken. You can still watch."));
        record(seat, joining.seatedIn(state.rules()), now, out);
        return seat;
    }

    private void record(int seat, SeatedPlayer entrant, long now, RoomEffects out) {
        boolean waits = !state.started() && connected.lacksAPlayer(state);
        state.record(new JournalEntry.Sat(now, seat, entrant, waits ? true : null), out);
    }

    private boolean startIfAllAreThere(long now, RoomEffects out) {
        boolean ready = isReadyToStart();
        if (ready) {
            record(0, state.playerAt(0), now, out);
        }
        return ready;
    }

    /** Says whether the name has changed. Whether a player is a bot can change the game, so that stays as it was. */
    private boolean rename(int seat, Player player, long now, RoomEffects out) {
        SeatedPlayer was = state.playerAt(seat);
        Player renamed =
                new Player(was.id(), player.name(), player.guest(), was.player().bot());
        if (renamed.equals(was.player()) || (renamed.guest() && !was.player().guest())) {
            return false; // An account never becomes a guest again, so such a request is only late.
        }
        if (state.status() == RoomStatus.OVER) {
            state.relabel(seat, was.with(renamed));
        } else {
            record(seat, was.with(renamed), now, out);
        }
        return true;
    }

    private void announceAll(long now, RoomEffects out) {
        messages.announceRoom(null, out);
        if (state.status() == RoomStatus.PLAYING) {
            messages.announceUpdate(List.of(), now, null, out);
        }
    }

    private void catchUp(Peer peer, long now, RoomEffects out) {
        messages.catchUp(peer, now, out);
        chat.catchUp(peer, out);
    }

    /** In a full shared world, a newcomer takes the seat of whoever has been disconnected longest. */
    private Optional<Integer> longestDisconnected() {
        return state.takenSeats().stream()
                .filter(seat -> state.isSharedWorld() && connected.at(seat) == null)
                .min(Comparator.comparingLong(connected::goneSince));
    }

    private void attach(int seat, Peer peer, long now, RoomEffects out) {
        Peer older = connected.at(seat);
        if (older != null && !older.equals(peer)) {
            connected.release(older, now, out);
            tellReplaced(older, out);
        }
        connected.seat(seat, peer, out);
    }

    private void tellReplaced(Peer older, RoomEffects out) {
        String message = "You took this seat from another connection.";
        RoomMessages.tell(older, new ServerMessage.Notice(ServerMessage.Notice.REPLACED, message, code), null, out);
    }
}
