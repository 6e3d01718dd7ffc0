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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a seat can do to the game: move, resign, abort, and agree a draw. */
final class Play {
    private final Table table;
    private final Audience audience;
    private final Herald herald;
    private final Referee referee;
    private MemoryLimit memory = MemoryLimit.NONE;

    Play(Table table, Audience audience, Herald herald, Referee referee) {
        this.table = table;
        this.audience = audience;
        this.herald = herald;
        this.referee = referee;
    }

    void limitMemory(MemoryLimit limit) {
        memory = limit;
    }

    void move(Caller caller, int seat, ClientMessage.Move request, long now, Reaction out) {
        Payload move = bind(request.move());
        Integer turn = request.turn();
        if (turn != null && table.wasLastMove(seat, turn, move)) {
            Herald.answer(caller, herald.update(seat, List.of(), now), out);
            return;
        }
        requirePlaying();
        if (turn != null && turn != table.turn(seat)) {
            throw new Refusal(
                    ErrorCode.STALE_MOVE,
                    "The game has moved on, and your turn is now number " + table.turn(seat)
                            + ". Look again, then move.");
        }
        if (!table.toMove().contains(seat)) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN, "It is not your turn.");
        }
        if (!table.rules().ticks() && table.moves(seat).storedBytes() >= Checkpoints.HISTORY_BYTES) {
            // Without snapshots every move is needed to load the room, so none can be dropped.
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "Your moves in this game take %d MiB, which is the most that is kept. Start another game."
                            .formatted(Checkpoints.HISTORY_MIB));
        }
        Step<Match> step = table.match().playNew(seat, move);
        if (step instanceof Step.Refused<Match> refused) {
            throw new Refusal(ErrorCode.ILLEGAL_MOVE, refused.message(), refused.reason());
        }
        Step.Accepted<Match> accepted = (Step.Accepted<Match>) step;
        accepted.state().footprint().ifPresent(bytes -> memory.reserve(caller, bytes));
        accept(caller, seat, move, accepted, now, out);
    }

    void resign(Caller caller, int seat, long now, Reaction out) {
        requireContest();
        end(referee.forfeitBy(seat, Result.RESIGNED, now), caller, out);
    }

    void abort(Caller caller, long now, Reaction out) {
        requireContest();
        if (table.allHaveMoved()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Everyone has moved, so it is too late to abort. You can resign.");
        }
        end(new Entry.Ended(now, null, Result.ABORTED), caller, out);
    }

    /** Ends the game of a player who walks out of it, as their dropping out would. */
    void forfeit(int seat, long now, Reaction out) {
        end(
                table.allHaveMoved()
                        ? referee.forfeitBy(seat, Result.RESIGNED, now)
                        : new Entry.Ended(now, null, Result.ABORTED),
                null,
                out);
    }

    void draw(Caller caller, int seat, boolean accept, long now, Reaction out) {
        requireContest();
        List<Integer> offers = table.drawOffers();
        if (accept ? offers.contains(seat) : offers.isEmpty()) {
            Herald.answer(caller, herald.room(seat, out), out);
            return;
        }
        if (accept && offers.isEmpty() && table.hasOfferedDrawThisTurn(seat)) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "You have offered a draw already. You can offer again after your next move.",
                    Refusal.OFFERED_ALREADY);
        }
        table.record(new Entry.Drew(seat, accept), out);
        herald.announceRoom(caller, out);
        if (!accept) {
            tellDrawDeclined(offers, seat, out);
        }
        if (table.drawOffers().size() == table.size()) {
            end(new Entry.Ended(now, null, Result.AGREED), null, out);
        }
    }

    /** Ends the room from outside the rules. The caller's update is the answer to its request. */
    void end(Entry.Ended ended, @Nullable Caller caller, Reaction out) {
        table.noteTicks(out);
        table.record(ended, out);
        if (table.started()) {
            herald.announceUpdate(List.of(), ended.at(), caller, out);
        }
        herald.announceEnd(out);
    }

    private void accept(Caller caller, int seat, Payload move, Step.Accepted<Match> step, long now, Reaction out) {
        List<Payload> events = new ArrayList<>(step.events().size());
        step.events().forEach(event -> events.add(Payload.ofKind(event)));
        List<Integer> offers = table.drawOffers();
        audience.measured(seat, caller.lag());
        table.noteTicks(out);
        Entry.Moved moved = table.entryFor(seat, move, step.state(), now, caller.lag());
        table.apply(moved, step.state());
        out.entries.add(moved);
        if (step.state().status() instanceof Status.Over over) {
            table.record(new Entry.Ended(now, over.winner(), over.reason()), out);
        }
        herald.announceUpdate(events, now, caller, out);
        if (table.status() == RoomStatus.OVER) {
            herald.announceEnd(out);
        } else if (!offers.equals(table.drawOffers())) {
            herald.announceRoom(null, out);
            tellDrawDeclined(offers, seat, out);
        }
    }

    private void tellDrawDeclined(List<Integer> offerers, int seat, Reaction out) {
        herald.tellDeclined(ServerMessage.Notice.DRAW_DECLINED, "the draw", offerers, seat, out);
    }

    private Payload bind(Payload move) {
        try {
            return table.rules().move(move);
        } catch (BadJsonException e) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "In the move: " + e.getMessage());
        }
    }

    private void requireContest() {
        requirePlaying();
        if (table.dropIn()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Nobody wins or loses in a shared world. To go, send leave.");
        }
    }

    private void requirePlaying() {
        if (table.status() == RoomStatus.OVER) {
            throw new Refusal(ErrorCode.GAME_OVER, "The game is over. Ask for a rematch, or leave.");
        }
        if (table.status() == RoomStatus.WAITING) {
            throw new Refusal(
                    ErrorCode.NOT_YOUR_TURN, "The game has not started. Wait for the seats to fill, or leave.");
        }
    }
}
