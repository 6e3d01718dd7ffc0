package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Handles joining, watching and leaving. A seat belongs to a player, and one of their connections holds it at a time. */
final class Seating {
    private final String code;
    private final RoomState state;
    private final Seats seats;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final SeatAssignment assignment;
    private final PlayerActions actions;
    private final GameEnding ending;
    private final RoomChat chat;

    Seating(
            String code,
            RoomState state,
            ConnectedPeers connected,
            RoomMessages messages,
            SeatAssignment assignment,
            PlayerActions actions,
            GameEnding ending,
            RoomChat chat) {
        this.code = code;
        this.state = state;
        this.seats = state.seats();
        this.connected = connected;
        this.messages = messages;
        this.assignment = assignment;
        this.actions = actions;
        this.ending = ending;
        this.chat = chat;
    }

    void open(List<RoomSpec.Place> places, RoomEffects out) {
        boolean isNew = state.status() == RoomStatus.WAITING && seats.taken().isEmpty();
        if (isNew) {
            assignment.seatAll(places, out);
        }
        boolean anyEntered = false;
        for (RoomSpec.Place place : places) {
            anyEntered |= enter(place, out);
        }
        if (!isNew && !anyEntered) {
            return;
        }
        List<Peer> newcomers = new ArrayList<>();
        for (Peer peer : connected.everyone()) {
            var place = places.stream()
                    .filter(each -> peer.equals(each.peer()) && connected.seatOf(peer) != null)
                    .findFirst();
            RoomMessages.tell(
                    peer,
                    messages.room(connected.seatOf(peer), out),
                    place.map(RoomSpec.Place::re).orElse(null),
                    out);
            place.ifPresent(found -> newcomers.add(peer));
        }
        if (isNew && state.started()) {
            messages.announceUpdate(null, out);
            newcomers.forEach(peer -> chat.catchUp(peer, out));
        } else {
            newcomers.forEach(peer -> catchUp(peer, out));
        }
    }

    /** Gives a place's peer its player's seat, and says whether it did. A room that is found again may have none. */
    private boolean enter(RoomSpec.Place place, RoomEffects out) {
        Peer peer = place.peer();
        if (peer == null) {
            return false;
        }
        OptionalInt seat = seats.of(place.player().id());
        if (seat.isEmpty() || hasQuit(seat.getAsInt())) {
            Refusal refusal = new Refusal(
                    ErrorCode.NOT_IN_ROOM, "You have left the room of this key. Join it, or use another key.");
            RoomMessages.tell(peer, refusal.toMessage(code), place.re(), out);
            return false;
        }
        attach(seat.getAsInt(), peer, out);
        actions.reclaimSeat(seat.getAsInt(), out);
        return true;
    }

    void join(Caller caller, JoiningPlayer joining, @Nullable Integer wanted, RoomEffects out) {
        if (SeatedPlayer.standsInFor(caller.player().id()).isPresent()) {
            seatStandIn(caller, out);
            return;
        }
        OptionalInt own = seats.of(caller.player().id());
        int seat = own.orElseGet(() -> assignment.seat(joining, wanted, out));
        if (hasQuit(seat)) {
            throw new Refusal(
                    ErrorCode.ROOM_FULL,
                    "You have resigned, and a bot plays your seat. You can still watch.",
                    "resigned");
        }
        boolean changed = own.isEmpty();
        if (wanted != null && wanted != seat && state.status() != RoomStatus.OVER) {
            Peer holder = connected.at(seat);
            assignment.move(seat, wanted, out);
            seat = wanted;
            changed = true;
            if (holder != null) {
                connected.seat(seat, holder, out);
            }
        }
        boolean shownConnected =
                connected.at(seat) != null || seats.player(seat).isServerBot();
        attach(seat, caller.peer(), out);
        connected.setLag(seat, caller.lag());
        changed |= assignment.acceptInvitation(seat, joining, out);
        changed |= assignment.rename(seat, caller.player(), out);
        changed |= assignment.startIfReady(out);
        changed |= actions.reclaimSeat(seat, out);
        if (shownConnected && !changed) {
            RoomMessages.answer(caller, messages.room(seat, out), out);
        } else {
            messages.announceRoom(caller, out);
        }
        if (changed && state.status() == RoomStatus.PLAYING) {
            messages.announceUpdate(null, out);
        } else {
            messages.catchUp(caller.peer(), out);
        }
        chat.catchUp(caller.peer(), out);
    }

    /** Gives a player their seat in a finished room again, so that they need not join before they speak there. */
    void returnIfOver(Caller caller, RoomEffects out) {
        OptionalInt own = seats.of(caller.player().id());
        if (state.status() == RoomStatus.OVER
                && own.isPresent()
                && connected.at(own.getAsInt()) == null
                && !connected.holds(caller.peer())) {
            connected.seat(own.getAsInt(), caller.peer(), out);
            messages.announceRoom(null, out);
        }
    }

    void rename(Player player, RoomEffects out) {
        seats.of(player.id()).ifPresent(seat -> {
            if (assignment.rename(seat, player, out)) {
                messages.announceAll(null, out);
            }
        });
    }

    void watch(Caller caller, RoomEffects out) {
        if (!connected.holds(caller.peer())) {
            connected.watch(caller.peer(), out);
            messages.announceWatchers(out);
        }
        RoomMessages.answer(caller, messages.room(connected.seatOf(caller.peer()), out), out);
        catchUp(caller.peer(), out);
    }

    void resume(Caller caller, boolean seated, RoomEffects out) {
        OptionalInt own = seats.of(caller.player().id());
        Peer holder = own.isPresent() ? connected.at(own.getAsInt()) : null;
        if (!seated || (own.isPresent() && hasQuit(own.getAsInt()))) {
            watch(caller, out);
        } else if (own.isPresent() && (holder == null || holder.equals(caller.peer()))) {
            connected.seat(own.getAsInt(), caller.peer(), out);
            messages.announceRoom(null, out);
            catchUp(caller.peer(), out);
        } else {
            turnAway(caller.peer(), out);
            tellReplaced(caller.peer(), out);
        }
    }

    void leave(Caller caller, RoomEffects out) {
        if (connected.watchers().contains(caller.peer())) {
            gone(caller.peer(), out);
        } else if (state.isReserved() && seats.of(caller.player().id()).isPresent()) {
            // An invited player can decline without joining, which might start the game.
            connected.release(caller.peer(), out);
            callOff(seats.of(caller.player().id()).getAsInt(), out);
        } else {
            vacate(seatOf(caller), caller.peer(), out);
        }
        RoomMessages.answer(caller, new ServerMessage.Ok(), out);
    }

    void expel(String playerId, RoomEffects out) {
        seats.of(playerId).ifPresent(seat -> vacate(seat, connected.at(seat), out));
    }

    /** Ends a room of kept seats. A challenged player also gives up their seat, which marks the challenge as declined. */
    private void callOff(int seat, RoomEffects out) {
        Integer challenger = state.opened().challenger();
        if (challenger != null && challenger != seat && state.status() == RoomStatus.WAITING) {
            ServerMessage.Notice declined =
                    ChallengeNotices.declined(code, seats.player(seat).player().name());
            out.declined = declined;
            Peer waiting = connected.at(challenger);
            if (waiting != null) {
                RoomMessages.tell(waiting, declined, null, out);
            }
            assignment.free(seat, out);
        }
        ending.callOff(List.of(seat), out);
    }

    private void vacate(int seat, @Nullable Peer peer, RoomEffects out) {
        if (state.isReserved()) {
            callOff(seat, out); // A kept seat never passes to another player.
            return;
        }
        boolean leavesAWorld = false;
        if (state.status() == RoomStatus.PLAYING && !state.policy().hasOpenSeats()) {
            actions.walkOut(seat, out);
        } else if (state.status() != RoomStatus.OVER) {
            assignment.free(seat, out);
            leavesAWorld = state.started();
        }
        if (peer == null) {
            messages.announceRoom(null, out);
        } else {
            gone(peer, out);
        }
        if (leavesAWorld) {
            messages.announceUpdate(null, out);
        }
        if (state.status() == RoomStatus.WAITING && seats.people().isEmpty()) {
            ending.abort(null, out);
        }
    }

    void gone(Peer peer, RoomEffects out) {
        if (!connected.holds(peer)) {
            return; // A newer connection has the seat, and this one's closing says nothing about it.
        }
        boolean seated = connected.seatOf(peer) != null;
        connected.release(peer, out);
        if (seated) {
            messages.announceRoom(null, out);
        } else {
            messages.announceWatchers(out);
        }
    }

    /** Seats the peers of a room whose last commit failed, in the seats that the journal shows to be theirs. */
    void takeOverPeers(RoomState failedState, ConnectedPeers failed, RoomEffects out) {
        for (Peer peer : failed.everyone()) {
            OptionalInt held = failed.ownSeatOf(peer);
            OptionalInt own = held.isPresent()
                    ? seats.of(failedState.seats().player(held.getAsInt()).id())
                    : held;
            if (own.isPresent() && !hasQuit(own.getAsInt())) {
                connected.seat(own.getAsInt(), peer, out);
            } else if (failed.watchers().contains(peer)) {
                connected.watch(peer, out);
            } else {
                turnAway(peer, out);
            }
        }
        messages.announceRoom(null, out);
        if (state.started()) {
            messages.announceUpdate(null, out);
        }
    }

    /** Gives the seat for which the caller may act. Once the game is over nothing is at stake, so owning it will do. */
    int seatOf(Caller caller) {
        Integer held = connected.seatOf(caller.peer());
        if (held != null) {
            return held;
        }
        OptionalInt own = seats.of(caller.player().id());
        if (own.isPresent() && state.status() == RoomStatus.OVER) {
            return own.getAsInt();
        }
        boolean couldJoin = own.isPresent() && !hasQuit(own.getAsInt());
        throw new Refusal(
                ErrorCode.NOT_IN_ROOM,
                couldJoin
                        ? "This connection does not hold your seat. Send join to take it."
                        : "You have no seat in this room.");
    }

    boolean hasPeople() {
        return !connected.watchers().isEmpty() || seats.people().stream().anyMatch(seat -> connected.at(seat) != null);
    }

    /** Gives the bots that should be playing here and have no peer: those with seats, and stand-ins. */
    List<SeatedPlayer> missingBots() {
        List<SeatedPlayer> missing = new ArrayList<>(0);
        for (int seat = 0; seat < seats.size(); seat++) {
            SeatedPlayer player = seats.at(seat);
            if (player != null && player.isServerBot() && connected.at(seat) == null) {
                missing.add(player);
            } else if (state.hasStandIn(seat) && connected.standInAt(seat) == null) {
                missing.add(SeatedPlayer.standIn(state.rules().standInLevel().orElseThrow(), seat));
            }
        }
        return missing;
    }

    private void seatStandIn(Caller bot, RoomEffects out) {
        int seat = SeatedPlayer.standsInFor(bot.player().id()).orElseThrow();
        if (state.hasStandIn(seat) && connected.standInAt(seat) == null) {
            connected.seatStandIn(seat, bot.peer(), out);
            RoomMessages.answer(bot, messages.room(seat, out), out);
            messages.catchUp(bot.peer(), out);
        } else {
            turnAway(bot.peer(), out);
        }
    }

    /** Says whether a seat's player has resigned and left it to a stand-in for good. */
    private boolean hasQuit(int seat) {
        return state.hasStandIn(seat) && Result.RESIGNED.equals(seats.get(seat).forfeited);
    }

    private void catchUp(Peer peer, RoomEffects out) {
        messages.catchUp(peer, out);
        chat.catchUp(peer, out);
    }

    private void attach(int seat, Peer peer, RoomEffects out) {
        Peer older = connected.at(seat);
        if (older != null && !older.equals(peer)) {
            connected.release(older, out);
            tellReplaced(older, out);
        }
        connected.seat(seat, peer, out);
    }

    private static void turnAway(Peer peer, RoomEffects out) {
        out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.GONE));
    }

    private void tellReplaced(Peer older, RoomEffects out) {
        String message = "You took this seat from another connection.";
        RoomMessages.tell(older, new ServerMessage.Notice(ServerMessage.Notice.REPLACED, message, code), null, out);
    }
}
