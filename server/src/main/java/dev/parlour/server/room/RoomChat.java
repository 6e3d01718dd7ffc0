package dev.parlour.server.room;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room's chat: who hears each line, and the recent lines that are kept for whoever enters. */
final class RoomChat {
    /** Players' lines and watchers' each have these limits, so that a crowd cannot push the players' out. */
    private static final int MOST_LINES = 50;

    private static final int MOST_CHARS = 4_000;

    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final List<ChatLine> lines;

    /** A finished game's code is often public, so what was said before everyone left is shown to its players only. */
    private final long firstForWatchers;

    RoomChat(String code, RoomState state, ConnectedPeers connected, RoomMessages messages, List<ChatLine> earlier) {
        this.code = code;
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        lines = new ArrayList<>(earlier);
        firstForWatchers = state.status() == RoomStatus.OVER ? nextNumber() : 0;
    }

    /** Gives the kept lines, each with the seat that its speaker has now, since players can move before the start. */
    List<ChatLine> lines() {
        return lines.stream().map(line -> line.at(presentSeat(line))).toList();
    }

    private @Nullable Integer presentSeat(ChatLine line) {
        if (line.seat() == null) {
            return null;
        }
        int seat = state.seats().of(line.player()).orElse(line.seat());
        return seat < state.seats().size() ? seat : null;
    }

    void say(Caller caller, String text, RoomEffects out) {
        if (!connected.holds(caller.peer())) {
            throw new Refusal(ErrorCode.NOT_IN_ROOM, "Join or watch the room before you chat in it.");
        }
        Integer seat = connected.seatOf(caller.peer());
        Player speaker = caller.player();
        boolean watchersOnly = seat == null && state.status() == RoomStatus.PLAYING;
        ChatLine line =
                new ChatLine(nextNumber(), speaker.id(), speaker.name(), seat, text, speaker.guest(), watchersOnly);
        keep(line, out.notes());
        ServerMessage message = line.toMessage(code);
        if (!watchersOnly) {
            messages.toSeats(each -> message, caller, out);
        }
        messages.toWatchers(message, caller, out);
    }

    /** Sends a peer that has just entered the lines that it may read. */
    void catchUp(Peer peer, RoomEffects out) {
        boolean seated = connected.seatOf(peer) != null;
        List<ServerMessage.Chat> readable = lines().stream()
                .filter(line -> seated ? !line.watchersOnly() : line.n() >= firstForWatchers)
                .map(line -> line.toMessage(code))
                .toList();
        if (!readable.isEmpty()) {
            RoomMessages.tell(peer, new ServerMessage.ChatLog(code, readable), null, out);
        }
    }

    private void keep(ChatLine line, RoomNotes.Changes changes) {
        lines.add(line);
        changes.added.add(line);
        List<ChatLine> ofItsKind = lines.stream()
                .filter(other -> (other.seat() == null) == (line.seat() == null))
                .toList();
        int chars = ofItsKind.stream().mapToInt(other -> other.text().length()).sum();
        for (int count = ofItsKind.size(); count > MOST_LINES || (chars > MOST_CHARS && count > 1); count--) {
            ChatLine oldest = ofItsKind.get(ofItsKind.size() - count);
            chars -= oldest.text().length();
            lines.remove(oldest);
            changes.dropped.add(oldest);
        }
    }

    private long nextNumber() {
        return lines.isEmpty() ? 0 : lines.get(lines.size() - 1).n() + 1;
    }
}
