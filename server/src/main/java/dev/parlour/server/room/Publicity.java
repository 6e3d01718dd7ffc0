package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps those outside a room informed: the public list of rooms, and its players' other connections. */
final class Publicity {
    /** What counts as news of a room. */
    private record Lineup(RoomStatus status, List<String> players) {}

    private final String code;
    private final Table table;
    private final Audience audience;

    /** Whether the store has the room in its list, which is not known of one that was waiting when it was loaded. */
    private @Nullable Boolean listed;

    private Lineup told;

    Publicity(String code, Table table, Audience audience, boolean restored) {
        this.code = code;
        this.table = table;
        this.audience = audience;
        told = lineup();
        listed = (restored && !table.started()) ? null : true;
    }

    void update(Command command, Reaction out) {
        if (table.opened().listed() && table.status() != RoomStatus.OVER) {
            boolean wanted = table.started() || (table.freeSeat().isPresent() && !audience.lacksAPlayer(table));
            if (listed == null || listed != wanted) {
                listed = wanted;
                out.notes().listed = wanted;
            }
        }
        if (!out.entries.stream().allMatch(Entry.Moved.class::isInstance) && !lineup().equals(told)) {
            told = lineup();
            tellPlayers(command instanceof Command.Request request ? request.caller() : null, out);
        }
    }

    private Lineup lineup() {
        return new Lineup(
                table.status(),
                table.takenSeats().stream()
                        .map(seat -> table.entrant(seat).id())
                        .toList());
    }

    /** The caller may have just left the room, and has then heard all that they need. */
    private void tellPlayers(@Nullable Caller caller, Reaction out) {
        boolean live = out.began && !table.dropIn() && !table.terms().correspondence();
        for (int seat : table.takenSeats()) {
            Entrant player = table.entrant(seat);
            boolean isCaller = caller != null && caller.player().id().equals(player.id());
            Peer informed = (caller != null && isCaller) ? caller.peer() : audience.at(seat);
            if (!player.house()) {
                out.news.add(new RoomNews(player.id(), activity(seat), informed, live));
            }
        }
        if (caller != null && out.entries.stream().anyMatch(Entry.Stood.class::isInstance)) {
            out.news.add(new RoomNews(caller.player().id(), activity(null), caller.peer(), false));
        }
    }

    private ServerMessage.Activity activity(@Nullable Integer seat) {
        return new ServerMessage.Activity(
                code,
                table.terms().game(),
                table.status(),
                seat,
                table.freeSeat().isEmpty());
    }
}
