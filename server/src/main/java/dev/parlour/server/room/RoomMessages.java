package dev.parlour.server.room;

import dev.parlour.game.Viewer;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells a room's peers what they may know. It is the one gate for hidden state: a view is made only here, for the seat
 * that the receiving peer holds.
 */
final class RoomMessages {
    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final ForfeitRules forfeits;
    private final String commitment;

    RoomMessages(String code, RoomState state, ConnectedPeers connected, ForfeitRules forfeits) {
        this.forfeits = forfeits;
        this.code = code;
        this.state = state;
        this.connected = connected;
        this.commitment = state.opened().seed().commitment();
    }

    static void tell(Peer peer, ServerMessage message, @Nullable RequestId re, RoomEffects out) {
        out.deliveries.add(new RoomEffects.Delivery(peer, OutgoingMessage.of(message, re)));
    }

    static void answer(Caller caller, ServerMessage message, RoomEffects out) {
        tell(caller.peer(), message, caller.re(), out);
    }

    /** Sends everyone the room; the caller's copy is the answer to its request. */
    void announceRoom(@Nullable Caller caller, RoomEffects out) {
        toSeats(seat -> room(seat, out), caller, out);
        toWatchers(room(null, out), caller, out);
    }

    /** Sends everyone the room after its game has ended, unless that has to wait for the new ratings. */
    void announceEnd(RoomEffects out) {
        if (!state.summary().changesRatings()) {
            announceRoom(null, out);
        }
    }

    /** Sends the room to the seats alone. A crowd that heard of each newcomer would cost its size squared. */
    void announceWatchers(RoomEffects out) {
        toSeats(seat -> room(seat, out), null, out);
    }

    /** Sends everyone their view; the caller's copy is the answer to its request. */
    void announceUpdate(List<Payload> events, long now, @Nullable Caller caller, RoomEffects out) {
        toSeats(seat -> update(seat, events, now), caller, out);
        if (!connected.watchers().isEmpty()) {
            toWatchers(update(null, events, now), caller, out);
        }
    }

    /** Brings one peer up to date with the game, if it has started. */
    void catchUp(Peer peer, long now, RoomEffects out) {
        if (state.started()) {
            tell(peer, update(connected.seatOf(peer), List.of(), now), null, out);
        }
    }

    /** Tells those who offered that a seat has said no, unless that seat has only withdrawn its own offer. */
    void tellDeclined(String notice, String offer, List<Integer> offerers, int seat, RoomEffects out) {
        String message = state.playerAt(seat).player().name() + " declined " + offer + ".";
        for (int offerer : offerers) {
            Peer peer = connected.at(offerer);
            if (peer != null && offerer != seat) {
                tell(peer, new ServerMessage.Notice(notice, message, code), null, out);
            }
        }
    }

    void toSeats(Function<Integer, ServerMessage> message, @Nullable Caller caller, RoomEffects out) {
        for (int seat = 0; seat < state.size(); seat++) {
            Peer peer = connected.at(seat);
            if (peer != null) {
                tell(peer, message.apply(seat), caller != null && caller.peer().equals(peer) ? caller.re() : null, out);
            }
        }
    }

    void toWatchers(ServerMessage message, @Nullable Caller caller, RoomEffects out) {
        OutgoingMessage shared = OutgoingMessage.shared(message);
        for (Peer watcher : connected.watchers()) {
            if (caller != null && caller.peer().equals(watcher)) {
                answer(caller, message, out);
            } else {
                out.deliveries.add(new RoomEffects.Delivery(watcher, shared));
            }
        }
    }

    ServerMessage.Room room(@Nullable Integer seat, RoomEffects out) {
        RoomSummary summary = state.summary();
        List<@Nullable Occupant> players = new ArrayList<>(state.size());
        for (int each = 0; each < state.size(); each++) {
            players.add(occupant(summary, each));
        }
        GameTerms terms = state.terms();
        return new ServerMessage.Room(
                code,
                terms.game(),
                terms.options(),
                terms.clock(),
                terms.rated(),
                state.status(),
                seat,
                players,
                connected.watchers().size(),
                new Offers(state.drawOffers(), connected.rematchOffers().seats()),
                commitment,
                state.opened().rematchOf(),
                connected.rematchOffers().rematch(),
                forfeits.forfeitIn(out.now),
                forfeits.limits());
    }

    ServerMessage.Update update(@Nullable Integer seat, List<Payload> events, long now) {
        JournalEntry.Ended ended = state.ended();
        Result result = ended == null ? null : ended.result(state.opened());
        Clocks clocks = state.clocks();
        Payload view = view(new Viewer(seat, ended != null));

        boolean abortable = seat != null && ended == null && !state.isSharedWorld() && !state.allHaveMoved();
        return new ServerMessage.Update(
                code,
                state.seq(),
                seat == null ? 0 : state.turn(seat),
                state.toMove(),
                clocks == null ? null : clocks.read(now),
                view,
                events,
                seat != null && state.toMove().contains(seat)
                        ? state.rules().legalMoves(view, seat).orElse(null)
                        : null,
                result,
                forfeits.forfeitIn(now),
                abortable ? true : null);
    }

    /** Gives the length of what a watcher sees, which stands for what an update costs. */
    int viewSize() {
        return view(new Viewer(null, false)).toString().length();
    }

    private Payload view(Viewer viewer) {
        try {
            return state.match().view(viewer);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            if (viewer.gameOver()) {
                return Payload.of(Map.of()); // The result must get out even if the view is what broke the game.
            }
            throw e;
        }
    }

    private @Nullable Occupant occupant(RoomSummary summary, int seat) {
        Participant who = summary.participant(seat);
        if (who == null) {
            return null;
        }
        boolean isConnected = who.level() != null || connected.at(seat) != null;
        return new Occupant(
                who.name(),
                who.guest(),
                who.bot(),
                isConnected,
                who.level(),
                who.rating(),
                who.ratingChange(),
                who.provisional());
    }
}
