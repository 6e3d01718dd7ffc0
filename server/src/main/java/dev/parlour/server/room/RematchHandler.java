package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.Collections;
import java.util.List;

/** Handles the requests to play again, up to the request for the new room. */
final class RematchHandler {
    private static final int MOST_OFFERS = 3;

    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final RoomChat chat;
    private final RematchOffers offers;
    private final RematchLineup lineup;
    private final int[] offersMade;

    RematchHandler(String code, RoomState state, ConnectedPeers connected, RoomMessages messages, RoomChat chat) {
        this.code = code;
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.chat = chat;
        offers = connected.rematchOffers();
        lineup = new RematchLineup(state, connected);
        offersMade = new int[state.seats().size()];
    }

    void request(Caller caller, boolean accept, RoomEffects out) {
        Integer seat = connected.seatOf(caller.peer());
        if (seat == null) {
            throw new Refusal(
                    ErrorCode.NOT_IN_ROOM, "Only the players can ask for a rematch. If you are one, join first.");
        }
        if (!state.policy().isContest()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A shared world has no rematch. Create another.");
        }
        if (state.policy().isBinding()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A tournament's game has no rematch.");
        }
        JournalEntry.Ended ended = state.ended();
        if (ended == null || !state.started()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A rematch can be asked for once the game is over.");
        }
        List<Integer> before = offers.seats();
        if (offers.rematch() != null || (accept ? before.contains(seat) : before.isEmpty())) {
            RoomMessages.answer(caller, messages.room(seat, out), out);
        } else if (accept) {
            offer(caller, seat, out);
        } else {
            offers.clear(out);
            messages.announceRoom(caller, out);
            messages.tellDeclined(ServerMessage.Notice.REMATCH_DECLINED, "a rematch", before, seat, out);
        }
    }

    void lapse(String playerId, RoomEffects out) {
        state.seats().of(playerId).ifPresent(seat -> {
            if (!offers.areAgreed() && offers.lapse(seat)) {
                messages.announceRoom(null, out);
            }
        });
    }

    /** The players are in the new room already, so only the watchers need to be told its code. */
    void continued(String rematch, RoomEffects out) {
        offers.continuedAs(rematch);
        messages.toWatchers(messages.room(null, out), null, out);
    }

    /** Players who have moved on to their rematch no longer keep this room in memory. */
    void decided(boolean opened, RoomEffects out) {
        offers.clear(out);
        if (opened) {
            connected.everyone().stream()
                    .filter(peer -> connected.seatOf(peer) != null)
                    .forEach(peer -> connected.release(peer, out));
        }
        messages.announceRoom(null, out);
    }

    private void offer(Caller caller, int seat, RoomEffects out) {
        if (offers.seats().isEmpty() && offersMade[seat]++ >= MOST_OFFERS) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "You have asked for a rematch " + MOST_OFFERS + " times. You can still accept one.",
                    Refusal.OFFERED_ALREADY);
        }
        offers.add(seat, out);
        messages.announceRoom(caller, out);
    }

    /** Asks for the new room once all agree, which may also be because the last who had not agreed has gone. */
    void requestIfAgreed(RoomEffects out) {
        JournalEntry.Ended ended = state.ended();
        List<Integer> offerers =
                ended == null || offers.areAgreed() || offers.rematch() != null ? List.of() : offers.seats();
        if (ended != null
                && !offerers.isEmpty()
                && offerers.containsAll(lineup.voters())
                && !Collections.disjoint(offerers, state.seats().people())) {
            offers.agree(out);
            out.rematch = new RoomEffects.Rematch(lineup.next(code, chat.lines()), ended.at());
        }
    }
}
