package dev.parlour.server.room;

import dev.parlour.game.Status;
import dev.parlour.match.ForfeitPolicy;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends games, by their rules or from outside them, and decides what a forfeit does to a game. */
final class GameEnding {
    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final ForfeitRules forfeits;

    GameEnding(RoomState state, ConnectedPeers connected, RoomMessages messages, ForfeitRules forfeits) {
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.forfeits = forfeits;
    }

    /**
     * Ends a game that its rules say is over, or in which all who are left have offered a draw, and says whether it did.
     * The caller's update answers its request.
     */
    boolean endIfOver(@Nullable Caller caller, RoomEffects out) {
        if (state.status() != RoomStatus.PLAYING) {
            return false;
        }
        Status.Over result = state.match().result();
        List<Integer> offers = state.offers().draw();
        if (result != null) {
            end(JournalEntry.Ended.of(out.now, result), caller, out);
        } else if (!offers.isEmpty() && offers.containsAll(state.seats().where(state::isInPlay))) {
            endWithLosers(List.of(), Result.AGREED, caller, out);
        }
        return state.status() == RoomStatus.OVER;
    }

    /** Shows everyone the game after a step of its rules, which may have ended it. */
    void announceStep(@Nullable Caller caller, RoomEffects out) {
        if (!endIfOver(caller, out)) {
            messages.announceUpdate(caller, out);
        }
    }

    /** Ends the room with no ranking, unless it is over already. */
    void abort(@Nullable Caller caller, RoomEffects out) {
        if (state.status() != RoomStatus.OVER) {
            end(new JournalEntry.Ended(out.now, null, Result.ABORTED), caller, out);
        }
    }

    /**
     * Ends a room that is still waiting, because of these seats. If its game is binding they lose it. It is then started
     * first, since only an update tells clients a result.
     */
    void callOff(List<Integer> absent, RoomEffects out) {
        if (!state.policy().isBinding() || state.status() != RoomStatus.WAITING) {
            abort(null, out);
            return;
        }
        state.record(new JournalEntry.Sat(out.now, 0, state.seats().player(0)), out);
        messages.announceRoom(null, out);
        if (absent.size() == state.seats().size()) {
            end(new JournalEntry.Ended(out.now, null, Result.NO_SHOW), null, out);
        } else {
            endWithLosers(absent, Result.NO_SHOW, null, out);
        }
    }

    /** Acts on every deadline of {@link ForfeitRules} that has passed. */
    void enforceDeadlines(RoomEffects out) {
        while (state.status() != RoomStatus.OVER && out.now >= forfeits.deadline()) {
            if (!state.started()) {
                callOff(state.policy().isBinding() ? forfeits.due().seats() : List.of(), out);
            } else if (!state.policy().isContest()) {
                end(new JournalEntry.Ended(out.now, null, Result.EXPIRED), null, out);
            } else {
                enforce(forfeits.due(), out);
            }
        }
    }

    private void enforce(ForfeitRules.Due due, RoomEffects out) {
        boolean everyone = due.seats().size() > 1 && due.seats().containsAll(peopleInPlay());
        if (everyone && due.reason().equals(Result.TIMEOUT) && state.isUnderWay()) {
            endWithLosers(List.of(), Result.TIMEOUT, null, out);
        } else if (everyone || !due.seats().stream().allMatch(state::isInPlay)) {
            abort(null, out); // Nobody is more to blame than another, as when none comes back after a restart.
        } else {
            dropOut(due.seats(), due.reason(), out);
        }
    }

    /** Forfeits for players who are gone. If that would end a game which can still be aborted, it aborts the game. */
    void dropOut(List<Integer> seats, String reason, RoomEffects out) {
        boolean ends = state.forfeitPolicy() == ForfeitPolicy.END || seats.containsAll(peopleInPlay());
        if (ends && state.isAbortable()) {
            abort(null, out);
        } else {
            forfeit(seats, reason, null, out);
        }
    }

    /** Takes seats out of the game, which goes on if its policy allows that and a person is left in it. */
    void forfeit(List<Integer> seats, String reason, @Nullable Caller caller, RoomEffects out) {
        if (state.seats().size() == 2) {
            boolean won = state.match().winsByForfeit(1 - seats.get(0), reason);
            endWithLosers(won ? seats : List.of(), reason, caller, out);
            return;
        }
        for (int seat : seats) {
            state.record(new JournalEntry.Forfeited(seat, reason), out);
            if (state.forfeitPolicy() == ForfeitPolicy.RULES) {
                state.recordInput(new SystemInput.Forfeited(seat), out);
            }
        }
        if (endIfOver(caller, out)) {
            return;
        }
        List<Integer> forfeited = state.seats().forfeited();
        if (state.forfeitPolicy() == ForfeitPolicy.END
                || forfeited.containsAll(state.seats().people())) {
            endWithLosers(forfeited, reason, caller, out);
            return;
        }
        for (int seat : seats) {
            if (state.hasStandIn(seat) && reason.equals(Result.RESIGNED)) {
                connected.resign(seat, out);
            }
        }
        messages.announceRoom(null, out);
        messages.announceUpdate(caller, out);
    }

    private List<Integer> peopleInPlay() {
        return state.seats().people().stream().filter(state::isInPlay).toList();
    }

    /** Ends the game with these seats last, along with every team that the rules have put out. The rest are level. */
    private void endWithLosers(List<Integer> losers, String reason, @Nullable Caller caller, RoomEffects out) {
        List<Integer> last = state.seats().where(seat -> losers.contains(seat) || isTeamOut(seat));
        end(JournalEntry.Ended.of(out.now, state.teams().lostBy(last, reason)), caller, out);
    }

    private boolean isTeamOut(int seat) {
        return state.seats().where(other -> state.teams().together(seat, other)).stream()
                .allMatch(state.match()::isOut);
    }

    private void end(JournalEntry.Ended ended, @Nullable Caller caller, RoomEffects out) {
        state.recordTicks(out);
        state.record(ended, out);
        for (int seat = 0; seat < state.seats().size(); seat++) {
            connected.release(connected.standInAt(seat), out);
        }
        if (state.started()) {
            messages.announceUpdate(caller, out);
        }
        messages.announceEnd(out);
    }
}
