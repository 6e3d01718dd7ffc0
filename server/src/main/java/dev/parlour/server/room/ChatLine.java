package dev.parlour.server.room;

import dev.parlour.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * A line of chat as it is kept. It is part of the stored format.
 *
 * @param n rises through a room's lines, and on through those of its rematch
 * @param player the speaker's id, by which the line is deleted with their account
 */
public record ChatLine(
        long n, String player, String from, @Nullable Integer seat, String text, boolean guest, boolean watchersOnly) {

    ServerMessage.Chat toMessage(String room) {
        return new ServerMessage.Chat(room, from, seat, text, guest ? true : null, watchersOnly ? true : null);
    }

    ChatLine at(@Nullable Integer otherSeat) {
        return new ChatLine(n, player, from, otherSeat, text, guest, watchersOnly);
    }
}
