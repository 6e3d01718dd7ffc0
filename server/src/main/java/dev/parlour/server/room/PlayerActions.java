package dev.parlour.server.room;

import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.match.Match;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a seat can do to the game: move, resign, abort, and agree a draw. */
final class PlayerActions {
    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final ForfeitRules forfeits;
    private MemoryLimit memory = MemoryLimit.NONE;

    PlayerActions(RoomState state, ConnectedPeers connected, RoomMessages messages, ForfeitRules forfeits) {
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.forfeits = forfeits;
    }

    void limitMemory(MemoryLimit limit) {
        memory = limit;
    }

    void move(Caller caller, int seat, ClientMessage.Move request, long now, RoomEffects out) {
        Payload move = bind(request.move());
        Integer turn = request.turn();
        if (turn != null && state.wasLastMove(seat, turn, move)) {
            RoomMessages.answer(caller, messages.update(seat, List.of(), now), out);
            return;
        }
        requirePlaying();
        if (turn != null && turn != state.turn(seat)) {
            throw new Refusal(
                    ErrorCode.STALE_MOVE,
                    "The game has moved on, and your turn is now number " + state.turn(seat)
                            + ". Look again, then move.");
        }
        if (!state.toMove().contains(seat)) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN, "It is not your turn.");
        }
        if (!state.rules().ticks() && state.moves(seat).storedBytes() >= CheckpointPolicy.HISTORY_BYTES) {
            // Without snapshots every move is needed to load the room, so none can be dropped.
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "Your moves in this game take %d MiB, which is the most that is kept. Start another game."
                            .formatted(CheckpointPolicy.HISTORY_MIB));
        }
        Step<Match> step = state.match().playNew(seat, move);
        if (step instanceof Step.Refused<Match> refused) {
            throw new Refusal(ErrorCode.ILLEGAL_MOVE, refused.message(), refused.reason());
        }
        Step.Accepted<Match> accepted = (Step.Accepted<Match>) step;
        accepted.state().footprint().ifPresent(bytes -> memory.reserve(caller, bytes));
        accept(caller, seat, move, accepted, now, out);
    }

    void resign(Caller caller, int seat, long now, RoomEffects out) {
        requireContest();
        end(forfeits.forfeitBy(seat, Result.RESIGNED, now), caller, out);
    }

    void abort(Caller caller, long now, RoomEffects out) {
        requireContest();
        if (state.allHaveMoved()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Everyone has moved, so it is too late to abort. You can resign.");
        }
        end(new JournalEntry.Ended(now, null, Result.ABORTED), caller, out);
    }

    /** Ends the game of a player who walks out of it, as their dropping out would. */
    void forfeit(int seat, long now, RoomEffects out) {
        end(
                state.allHaveMoved()
                        ? forfeits.forfeitBy(seat, Result.RESIGNED, now)
                        : new JournalEntry.Ended(now, null, Result.ABORTED),
                null,
                out);
    }

    void draw(Caller caller, int seat, boolean accept, long now, RoomEffects out) {
        requireContest();
        List<Integer> offers = state.drawOffers();
        if (accept ? offers.contains(seat) : offers.isEmpty()) {
            RoomMessages.answer(caller, messages.room(seat, out), out);
            return;
        }
        if (accept && offers.isEmpty() && state.hasOfferedDrawThisTurn(seat)) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "You have offered a draw already. You can offer again after your next move.",
                    Refusal.OFFERED_ALREADY);
        }
        state.record(new JournalEntry.Drew(seat, accept), out);
        messages.announceRoom(caller, out);
        if (!accept) {
            tellDrawDeclined(offers, seat, out);
        }
        if (state.drawOffers().size() == state.size()) {
            end(new JournalEntry.Ended(now, null, Result.AGREED), null, out);
        }
    }

    /** Ends the room from outside the rules. The caller's update is the answer to its request. */
    void end(JournalEntry.Ended ended, @Nullable Caller caller, RoomEffects out) {
        state.recordTicks(out);
        state.record(ended, out);
        if (state.started()) {
            messages.announceUpdate(List.of(), ended.at(), caller, out);
        }
        messages.announceEnd(out);
    }

    private void accept(Caller caller, int seat, Payload move, Step.Accepted<Match> step, long now, RoomEffects out) {
        List<Payload> events = new ArrayList<>(step.events().size());
        step.events().forEach(event -> events.add(Payload.ofKind(event)));
        List<Integer> offers = state.drawOffers();
        connected.setLag(seat, caller.lag());
        state.recordTicks(out);
        JournalEntry.Moved moved = state.entryFor(seat, move, step.state(), now, caller.lag());
        state.apply(moved, step.state());
        out.entries.add(moved);
        if (step.state().status() instanceof Status.Over over) {
            state.record(new JournalEntry.Ended(now, over.winner(), over.reason()), out);
        }
        messages.announceUpdate(events, now, caller, out);
        if (state.status() == RoomStatus.OVER) {
            messages.announceEnd(out);
        } else if (!offers.equals(state.drawOffers())) {
            messages.announceRoom(null, out);
            tellDrawDeclined(offers, seat, out);
        }
    }

    private void tellDrawDeclined(List<Integer> offerers, int seat, RoomEffects out) {
        messages.tellDeclined(ServerMessage.Notice.DRAW_DECLINED, "the draw", offerers, seat, out);
    }

    private Payload bind(Payload move) {
        try {
            return state.rules().move(move);
        } catch (BadJsonException e) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "In the move: " + e.getMessage());
        }
    }

    private void requireContest() {
        requirePlaying();
        if (state.isSharedWorld()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Nobody wins or loses in a shared world. To go, send leave.");
        }
    }

    private void requirePlaying() {
        if (state.status() == RoomStatus.OVER) {
            throw new Refusal(ErrorCode.GAME_OVER, "The game is over. Ask for a rematch, or leave.");
        }
        if (state.status() == RoomStatus.WAITING) {
            throw new Refusal(
                    ErrorCode.NOT_YOUR_TURN, "The game has not started. Wait for the seats to fill, or leave.");
        }
    }
}
