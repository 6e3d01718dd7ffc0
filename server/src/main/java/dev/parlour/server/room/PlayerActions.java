package dev.parlour.server.room;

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
import java.util.List;

/** What a seat can do to the game: move, resign, abort, and agree a draw or a takeback. */
final class PlayerActions {
    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final GameEnding ending;
    private final TickScheduler ticks;
    private final Takebacks takebacks;
    private MemoryLimit memory = MemoryLimit.NONE;

    PlayerActions(
            RoomState state, ConnectedPeers connected, RoomMessages messages, GameEnding ending, TickScheduler ticks) {
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.ending = ending;
        this.ticks = ticks;
        takebacks = new Takebacks(state, messages);
    }

    void limitMemory(MemoryLimit limit) {
        memory = limit;
    }

    void move(Caller caller, int seat, ClientMessage.Move request, RoomEffects out) {
        Payload move = bind(request.move());
        Integer turn = request.turn();
        MoveTotals made = state.seats().get(seat).moves;
        if (turn != null && turn == made.count() - 1 && made.endsWith(move)) {
            messages.answerWithUpdate(caller, seat, out);
            return;
        }
        requirePlaying();
        if (turn != null && turn != made.count()) {
            throw new Refusal(
                    ErrorCode.STALE_MOVE,
                    "The game has moved on, and your turn is now number " + made.count() + ". Look again, then move.");
        }
        if (!state.toMove().contains(seat)) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN, "It is not your turn.");
        }
        if (!state.rules().ticks() && made.storedBytes() >= CheckpointPolicy.HISTORY_BYTES) {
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
        accept(caller, seat, move, accepted, out);
    }

    /** Gives a seat back to its owner, if a stand-in has it, and says whether it did. */
    boolean reclaimSeat(int seat, RoomEffects out) {
        boolean away = state.hasStandIn(seat);
        if (away) {
            state.record(new JournalEntry.Returned(out.now, seat), out);
            connected.release(connected.standInAt(seat), out);
        }
        return away;
    }

    void resign(Caller caller, int seat, RoomEffects out) {
        requireContest();
        if (hasAStake(seat)) {
            ending.forfeit(List.of(seat), Result.RESIGNED, caller, out);
        } else {
            messages.answerWithUpdate(caller, seat, out);
        }
    }

    /** Forfeits for a player who walks out, unless the rules have put them out already. */
    void walkOut(int seat, RoomEffects out) {
        if (hasAStake(seat)) {
            ending.dropOut(List.of(seat), Result.RESIGNED, out);
        }
    }

    void abort(Caller caller, int seat, RoomEffects out) {
        requireContest();
        requireInPlay(seat, "can abort it");
        if (state.policy().isBinding()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A tournament's game cannot be aborted. You can resign.");
        }
        if (state.isUnderWay()) {
            String why =
                    state.ticks() > 0 || state.rules().hidesTurn() ? "The game is under way" : "Everyone has moved";
            throw new Refusal(ErrorCode.BAD_MESSAGE, why + ", so it is too late to abort. You can resign.");
        }
        ending.abort(caller, out);
    }

    void draw(Caller caller, int seat, boolean accept, RoomEffects out) {
        requireContest();
        requireInPlay(seat, "have a say in a draw");
        List<Integer> offers = state.offers().draw();
        if (accept ? offers.contains(seat) : offers.isEmpty()) {
            RoomMessages.answer(caller, messages.room(seat, out), out);
            return;
        }
        if (accept
                && offers.isEmpty()
                && state.seats().get(seat).drawOfferedOnTurn == state.seats().turn(seat)) {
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
    }

    void takeback(Caller caller, int seat, ClientMessage.Takeback request, RoomEffects out) {
        requirePlaying();
        requireInPlay(seat, "have a say in a takeback");
        takebacks.request(caller, seat, request, out);
    }

    private boolean hasAStake(int seat) {
        return state.isInPlay(seat)
                || (state.hasStandIn(seat)
                        && !Result.RESIGNED.equals(state.seats().get(seat).forfeited));
    }

    private void accept(Caller caller, int seat, Payload move, Step.Accepted<Match> step, RoomEffects out) {
        List<Integer> offers = state.offers().draw();
        List<Integer> takeback = state.offers().takeback();
        // Everyone sees a stand-in go, so a secret move does not take the seat back.
        boolean returned =
                caller.peer().equals(connected.at(seat)) && !state.match().hidesTurn() && reclaimSeat(seat, out);
        connected.setLag(seat, caller.lag());
        state.recordMove(seat, move, step, caller.lag(), out);
        if (ticks.showsMovesSoon()) {
            messages.answerWithUpdate(caller, seat, out);
        } else {
            ending.announceStep(caller, out);
        }
        boolean declined = !offers.equals(state.offers().draw());
        if (state.status() != RoomStatus.OVER && (returned || declined || !takeback.isEmpty())) {
            messages.announceRoom(null, out);
            tellDrawDeclined(declined ? offers : List.of(), seat, out);
            messages.tellTakebackDeclined(takeback, seat, out);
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

    private void requireInPlay(int seat, String right) {
        if (!state.isInPlay(seat)) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Only those who are still in the game " + right + ".");
        }
    }

    private void requireContest() {
        requirePlaying();
        if (!state.policy().isContest()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Nobody wins or loses in a shared world. To go, send leave.");
        }
    }

    private void requirePlaying() {
        if (state.status() == RoomStatus.OVER) {
            String advice = state.policy().isBinding() ? "" : " Ask for a rematch, or leave.";
            throw new Refusal(ErrorCode.GAME_OVER, "The game is over." + advice);
        }
        if (state.status() == RoomStatus.WAITING) {
            throw new Refusal(
                    ErrorCode.NOT_YOUR_TURN, "The game has not started. Wait for the seats to fill, or leave.");
        }
    }
}
