package dev.parlour.server.room;

import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tells a room's peers what they may know. It is the one gate for hidden state: views, events and whose turn it is
 * are picked only here, for the seat that the receiving peer holds.
 */
final class RoomMessages {
    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final ForfeitRules forfeits;
    private final MatchPause pause;
    private final InputBuffer inputs;
    private final UnsentEvents unsent = new UnsentEvents();
    private final String commitment;

    RoomMessages(
            String code,
            RoomState state,
            ConnectedPeers connected,
            ForfeitRules forfeits,
            MatchPause pause,
            InputBuffer inputs) {
        this.code = code;
        this.state = state;
        this.connected = connected;
        this.forfeits = forfeits;
        this.pause = pause;
        this.inputs = inputs;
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

    /** Sends everyone their view and the new events; the caller's copy is the answer to its request. */
    void announceUpdate(@Nullable Caller caller, RoomEffects out) {
        unsent.collect(out);
        int first = out.deliveries.size();
        IntFunction<@Nullable List<@Nullable Long>> forfeitIn = forfeits.forfeitInBySeat(out.now);
        toSeats(seat -> update(seat, unsent.takeFor(seat), forfeitIn.apply(seat), out), caller, out);
        if (!connected.watchers().isEmpty()) {
            toWatchers(update(null, unsent.takeFor(null), out), caller, out);
        }
        unsent.clear();
        if (state.rules().info().realTime() != null) {
            shareEqualViews(out.deliveries.subList(first, out.deliveries.size()));
        }
    }

    /**
     * Lets receivers who see the same share the work of patching it. Only a real-time game promises that equal views
     * have equal JSON; in another, a careless {@code equals} would show one seat the secrets of the next.
     */
    private static void shareEqualViews(List<RoomEffects.Delivery> updates) {
        for (int index = 1; index < updates.size(); index++) {
            updates.get(index).message().shareViewIfEqual(updates.get(index - 1).message());
        }
    }

    /** Answers a player with their view. The others get the new events with the next update. */
    void answerWithUpdate(Caller caller, int seat, RoomEffects out) {
        unsent.collect(out);
        answer(caller, update(seat, unsent.takeFor(seat), out), out);
    }

    /** Sends everyone the room and, while the game is being played, their view. */
    void announceAll(@Nullable Caller caller, RoomEffects out) {
        announceRoom(caller, out);
        if (state.status() == RoomStatus.PLAYING) {
            announceUpdate(null, out);
        }
    }

    void announceNotice(String notice, String message, RoomEffects out) {
        ServerMessage made = new ServerMessage.Notice(notice, message, code);
        connected.everyone().forEach(peer -> tell(peer, made, null, out));
    }

    /** Brings one peer up to date with the game, if it has started. */
    void catchUp(Peer peer, RoomEffects out) {
        if (state.started()) {
            tell(peer, update(connected.seatOf(peer), List.of(), out), null, out);
        }
    }

    /** Drops all that was made from a state which may be broken. */
    void discard(RoomEffects out) {
        out.deliveries.clear();
        out.events.clear();
        unsent.clear();
    }

    /** Tells those who offered that a seat has said no, unless that seat has only withdrawn its own offer. */
    void tellDeclined(String notice, String offer, List<Integer> offerers, int seat, RoomEffects out) {
        String message = state.seats().player(seat).player().name() + " declined " + offer + ".";
        for (int offerer : offerers) {
            Peer peer = connected.at(offerer);
            if (peer != null && offerer != seat) {
                tell(peer, new ServerMessage.Notice(notice, message, code), null, out);
            }
        }
    }

    void tellTakebackDeclined(List<Integer> offerers, int seat, RoomEffects out) {
        tellDeclined(ServerMessage.Notice.TAKEBACK_DECLINED, "the takeback", offerers, seat, out);
    }

    void toSeats(Function<Integer, ServerMessage> message, @Nullable Caller caller, RoomEffects out) {
        for (int seat = 0; seat < state.seats().size(); seat++) {
            Peer owner = connected.at(seat);
            Peer standIn = connected.standInAt(seat);
            if (owner != null || standIn != null) {
                ServerMessage made = message.apply(seat);
                tellIfThere(owner, made, caller, out);
                tellIfThere(standIn, made, caller, out);
            }
        }
    }

    private static void tellIfThere(
            @Nullable Peer peer, ServerMessage message, @Nullable Caller caller, RoomEffects out) {
        if (peer != null) {
            tell(peer, message, caller != null && caller.peer().equals(peer) ? caller.re() : null, out);
        }
    }

    void toWatchers(ServerMessage message, @Nullable Caller caller, RoomEffects out) {
        OutgoingMessage shared = OutgoingMessage.of(message, null);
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
        List<@Nullable Occupant> players = new ArrayList<>(state.seats().size());
        for (int each = 0; each < state.seats().size(); each++) {
            players.add(occupant(summary, each));
        }
        GameTerms terms = state.terms();
        TournamentGame tournament = state.opened().tournament();
        List<Integer> takeback = state.offers().takeback();
        OptionalInt creator = state.status() == RoomStatus.WAITING && !state.isReserved()
                ? state.seats().creator()
                : OptionalInt.empty();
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
                new Offers(
                        state.offers().draw(), connected.rematchOffers().seats(), takeback.isEmpty() ? null : takeback),
                commitment,
                state.opened().rematchOf(),
                connected.rematchOffers().rematch(),
                forfeits.forfeitIn(seat, out.now),
                forfeits.limits(seat),
                creator.isPresent() ? creator.getAsInt() : null,
                creator.isPresent() ? state.rules().minSeats(terms.options()) : null,
                state.isReserved() ? true : null,
                tournament == null ? null : tournament.code());
    }

    private ServerMessage.Update update(@Nullable Integer seat, List<Payload> events, RoomEffects out) {
        return update(seat, events, forfeits.forfeitIn(seat, out.now), out);
    }

    private ServerMessage.Update update(
            @Nullable Integer seat, List<Payload> events, @Nullable List<@Nullable Long> forfeitIn, RoomEffects out) {
        long now = out.now;
        JournalEntry.Ended ended = state.ended();
        Result result = ended == null ? null : ended.result(state.opened());
        Clocks clocks = state.clocks();
        Payload view = SeatView.view(state, seat);

        boolean abortable = seat != null
                && ended == null
                && state.policy().isContest()
                && state.isAbortable()
                && state.isInPlay(seat);
        boolean mayMove = seat != null && state.toMove().contains(seat);
        boolean listsMoves = mayMove && state.rules().info().realTime() == null;
        boolean paused = pause.isPaused();
        return new ServerMessage.Update(
                code,
                state.seq(),
                seat == null ? 0 : state.seats().turn(seat),
                SeatView.toMove(state, seat),
                clocks == null ? null : clocks.read(now),
                view,
                events,
                seat != null && listsMoves
                        ? state.rules().legalMoves(view, seat).orElse(null)
                        : null,
                result,
                forfeitIn,
                abortable ? true : null,
                millisUntil(state.timers().deadline(), now),
                state.rules().ticks() ? state.ticks() : null,
                seat == null ? null : inputs.ack(seat),
                paused ? true : null,
                paused ? millisUntil(pause.deadline(), now) : null,
                clocks == null || ended != null ? null : clocks.waiting(),
                (seat != null && Takebacks.mayAsk(state, seat)) ? true : null,
                out.undone);
    }

    private static @Nullable Long millisUntil(long deadline, long now) {
        return deadline == ForfeitRules.NEVER ? null : Math.max(0, deadline - now);
    }

    /** Gives the length of what a watcher sees, which stands for what an update costs. */
    int viewSize() {
        return SeatView.view(state, null).toString().length();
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
                who.provisional(),
                who.team(),
                state.seats().get(seat).forfeited,
                state.hasStandIn(seat) ? true : null,
                who.profile());
    }
}
