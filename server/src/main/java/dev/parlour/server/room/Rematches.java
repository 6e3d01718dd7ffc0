package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import java.util.ArrayList;
import java.util.List;

/** Handles the requests to play again, up to the request for the new room. */
final class Rematches {
    private static final int MOST_OFFERS = 3;

    private final String code;
    private final Table table;
    private final Audience audience;
    private final Herald herald;
    private final RoomChat chat;
    private final RematchOffers offers;
    private final int[] offersMade;

    Rematches(String code, Table table, Audience audience, Herald herald, RoomChat chat) {
        this.code = code;
        this.table = table;
        this.audience = audience;
        this.herald = herald;
        this.chat = chat;
        offers = audience.rematchOffers();
        offersMade = new int[table.size()];
    }

    void request(Caller caller, boolean accept, Reaction out) {
        Integer seat = audience.seatOf(caller.peer());
        if (seat == null) {
            throw new Refusal(
                    ErrorCode.NOT_IN_ROOM, "Only the players can ask for a rematch. If you are one, join first.");
        }
        if (table.dropIn()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A shared world has no rematch. Create another.");
        }
        Entry.Ended ended = table.ended();
        if (ended == null || !table.started()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A rematch can be asked for once the game is over.");
        }
        List<Integer> before = offers.seats();
        if (offers.rematch() != null || (accept ? before.contains(seat) : before.isEmpty())) {
            Herald.answer(caller, herald.room(seat, out), out);
        } else if (accept) {
            offer(caller, seat, ended, out);
        } else {
            offers.clear(out);
            herald.announceRoom(caller, out);
            herald.tellDeclined(ServerMessage.Notice.REMATCH_DECLINED, "a rematch", before, seat, out);
        }
    }

    void lapse(String playerId, Reaction out) {
        table.seatOf(playerId).ifPresent(seat -> {
            if (!offers.areUnanimous() && offers.lapse(seat)) {
                herald.announceRoom(null, out);
            }
        });
    }

    /** The players are in the new room already, so only the watchers need showing the way. */
    void continued(String rematch, Reaction out) {
        offers.continuedAs(rematch);
        herald.toWatchers(herald.room(null, out), null, out);
    }

    /** Players who have moved on to their rematch no longer keep this room in memory. */
    void decided(boolean opened, long now, Reaction out) {
        offers.clear(out);
        if (opened) {
            audience.everyone().stream()
                    .filter(peer -> audience.seatOf(peer) != null)
                    .forEach(peer -> audience.release(peer, now, out));
        }
        herald.announceRoom(null, out);
    }

    private void offer(Caller caller, int seat, Entry.Ended ended, Reaction out) {
        if (offers.seats().isEmpty() && offersMade[seat]++ >= MOST_OFFERS) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "You have asked for a rematch " + MOST_OFFERS + " times. You can still accept one.",
                    Refusal.OFFERED_ALREADY);
        }
        offers.add(seat, out);
        herald.announceRoom(caller, out);
        if (offers.areUnanimous()) {
            out.rematch = new Reaction.Rematch(nextGame(), ended.at());
        }
    }

    private Opening nextGame() {
        List<Opening.Place> places = new ArrayList<>();
        StringBuilder key = new StringBuilder("rematch " + code);
        for (int seat = 0; seat < table.size(); seat++) {
            places.add(new Opening.Place(nextSeat(seat), table.summary().afterwards(seat), audience.at(seat), null));
            key.append(' ').append(table.entrant(seat).id());
        }
        List<ChatLine> lines = chat.lines().stream()
                .map(line -> line.seat() == null ? line : line.at(nextSeat(line.seat())))
                .toList();
        return new Opening(key.toString(), table.terms(), table.opened().listed(), code, places, lines);
    }

    private int nextSeat(int seat) {
        return (seat + 1) % table.size();
    }
}
