package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What goes on beside the game, and is not journalled: chat, and asking for another one. */
final class Company {
    private final String code;
    private final Table table;
    private final Audience audience;
    private final Herald herald;

    Company(String code, Table table, Audience audience, Herald herald) {
        this.code = code;
        this.table = table;
        this.audience = audience;
        this.herald = herald;
    }

    void chat(Caller caller, String text, Reaction out) {
        if (!audience.holds(caller.peer())) {
            throw new Refusal(ErrorCode.NOT_IN_ROOM, "Join or watch the room before you chat in it.");
        }
        Integer seat = audience.seatOf(caller.peer());
        ServerMessage line = new ServerMessage.Chat(code, caller.player().name(), seat, text);
        if (seat != null || table.status() != RoomStatus.PLAYING) {
            herald.toSeats(each -> line, caller, out);
        }
        herald.toWatchers(line, caller, out);
    }

    void rematch(Caller caller, boolean accept, Reaction out) {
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
        Set<Integer> offers = audience.rematchOffers();
        if (accept ? offers.contains(seat) : offers.isEmpty()) {
            Herald.answer(caller, herald.room(seat), out);
            return;
        }
        if (accept) {
            offers.add(seat);
        } else {
            offers.clear();
        }
        herald.announceRoom(caller, out);
        if (offers.size() == table.size()) {
            out.rematch = new Reaction.Rematch(nextGame(), ended.at());
        }
    }

    /** Players who have moved on to their rematch no longer keep this room in memory. */
    void rematchDecided(boolean opened, long now, Reaction out) {
        audience.rematchOffers().clear();
        if (opened) {
            audience.everyone().stream()
                    .filter(peer -> audience.seatOf(peer) != null)
                    .forEach(peer -> audience.release(peer, now, out));
        }
        herald.announceRoom(null, out);
    }

    private Opening nextGame() {
        List<Opening.Place> places = new ArrayList<>();
        StringBuilder key = new StringBuilder("rematch " + code);
        for (int seat = 0; seat < table.size(); seat++) {
            places.add(new Opening.Place(
                    (seat + 1) % table.size(), table.summary().afterwards(seat), audience.at(seat), null));
            key.append(' ').append(table.entrant(seat).id());
        }
        return new Opening(key.toString(), table.terms(), table.opened().listed(), code, places);
    }
}
