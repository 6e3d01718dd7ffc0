package dev.parlour.cli.plain;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.TimeLimits;
import org.jspecify.annotations.Nullable;

/**
 * Whether the plain client leaves or keeps its room when it exits, and what it tells the player.
 *
 * @param request the last thing to send, which is nothing if the seat is to be kept
 * @param message the last line for the player
 */
record ExitOutcome(@Nullable ClientMessage request, String message) {
    static final ExitOutcome FROM_THE_QUEUE = new ExitOutcome(new ClientMessage.Unqueue(), "Goodbye.");

    /**
     * Decides whether a room is left or kept.
     *
     * @param quit whether the player typed {@code quit}, and was not just cut off by Ctrl-C or the end of input
     * @param returnCommand the command that brings the player back
     */
    static ExitOutcome from(RoomTracker game, boolean quit, String returnCommand) {
        Room room = game.room();
        ClientMessage leave = new ClientMessage.Leave(room.room());
        if (room.seat() == null) {
            return new ExitOutcome(leave, "Goodbye.");
        }
        if (game.result() != null) {
            return game.hasStandingRematchOffer()
                    ? new ExitOutcome(null, "Your offer of a rematch stands. Return to it with: " + returnCommand)
                    : new ExitOutcome(leave, "Goodbye.");
        }
        if (RoomText.isShared(room)) {
            return new ExitOutcome(leave, "The world stays. Return to it with: " + returnCommand);
        }
        if (!quit || RoomTracker.isCorrespondence(room.clock()) || hasTheServersBot(room)) {
            return new ExitOutcome(null, "Your game is kept" + howLong(room) + ". Return to it with: " + returnCommand);
        }
        if (game.view() == null) {
            return new ExitOutcome(leave, "Goodbye.");
        }
        return new ExitOutcome(
                leave,
                game.isAbortable()
                        ? "You left before everyone had moved, so the game is called off. Goodbye."
                        : "You left the game before its end. Goodbye.");
    }

    private static boolean hasTheServersBot(Room room) {
        return room.players().stream().anyMatch(player -> player != null && player.level() != null);
    }

    private static String howLong(Room room) {
        TimeLimits limits = room.limits();
        return room.status() == RoomStatus.PLAYING && limits != null && limits.away() != null
                ? " for " + TimeText.span(limits.away())
                : "";
    }
}
