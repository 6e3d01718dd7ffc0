package dev.parlour.server.room;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks for takebacks, answers them, and carries them out once all people in play agree. Server bots always do. */
final class Takebacks {
    /** The reason given if the game never allows a takeback, or the seat has no move that can go. */
    static final String CANNOT_TAKE_BACK = "cannot_take_back";

    private final RoomState state;
    private final RoomMessages messages;

    Takebacks(RoomState state, RoomMessages messages) {
        this.state = state;
        this.messages = messages;
    }

    /** Says whether a seat may ask for a takeback. */
    static boolean mayAsk(RoomState state, int seat) {
        return state.history().stepsToUndo(seat) > 0 && state.isInPlay(seat) && !hasAskedThisTurn(state, seat);
    }

    /** Handles the request of a seat that is in play. */
    void request(Caller caller, int seat, ClientMessage.Takeback request, RoomEffects out) {
        List<Integer> offers = state.offers().takeback();
        boolean wanted = !Boolean.FALSE.equals(request.accept());
        if (wanted ? offers.contains(seat) : offers.isEmpty()) {
            RoomMessages.answer(caller, messages.room(seat, out), out);
        } else if (wanted) {
            requireCurrent(request.seq());
            agree(caller, seat, offers, out);
        } else {
            state.record(new JournalEntry.TakebackAsked(seat, false), out);
            messages.announceRoom(caller, out);
            messages.tellTakebackDeclined(offers, seat, out);
        }
    }

    private void agree(Caller caller, int seat, List<Integer> offers, RoomEffects out) {
        if (offers.isEmpty()) {
            requireMayAsk(seat);
        }
        boolean agreed = state.seats().people().stream()
                .allMatch(other -> other == seat || offers.contains(other) || !state.isInPlay(other));
        if (!agreed) {
            state.record(new JournalEntry.TakebackAsked(seat, true), out);
            messages.announceRoom(caller, out);
            return;
        }
        int asker = offers.isEmpty() ? seat : offers.get(0);
        int steps = state.history().stepsToUndo(asker);
        out.undone = state.history().movesIn(steps);
        state.record(new JournalEntry.TakenBack(out.now, asker, steps), out);
        messages.announceRoom(null, out);
        messages.announceUpdate(caller, out);
    }

    private void requireCurrent(@Nullable Long seq) {
        if (seq != null && seq != state.seq()) {
            throw new Refusal(ErrorCode.STALE_MOVE, "The game has moved on, so nothing was taken back. Look again.");
        }
    }

    private void requireMayAsk(int seat) {
        if (state.history().stepsToUndo(seat) == 0) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, whyNot(seat), CANNOT_TAKE_BACK);
        }
        if (hasAskedThisTurn(state, seat)) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "You have asked for a takeback already. You can ask again after your next move.",
                    Refusal.OFFERED_ALREADY);
        }
    }

    private String whyNot(int seat) {
        if (state.policy().isBinding()) {
            return "No move can be taken back in a tournament.";
        }
        if (state.terms().rated()) {
            return "No move can be taken back in a rated game.";
        }
        if (state.rules().ticks()) {
            return "No move can be taken back in a game that runs in real time.";
        }
        if (!state.history().isOpen()) {
            return "No move can be taken back in a game with secrets.";
        }
        return state.seats().turnsPlayed(seat) == 0
                ? "You have no move to take back."
                : "Your last move is final: a takeback cannot undo chance, a forfeit or more than %d moves."
                        .formatted(UndoHistory.MAX_STEPS);
    }

    private static boolean hasAskedThisTurn(RoomState state, int seat) {
        return state.seats().get(seat).takebackAskedOnTurn == state.seats().turn(seat);
    }
}
