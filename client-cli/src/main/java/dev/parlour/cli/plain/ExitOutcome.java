package dev.parlour.cli.plain;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.ForfeitText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo.AfterForfeit;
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
    static ExitOutcome from(RoomTracker game, @Nullable AfterForfeit after, boolean quit, String returnCommand) {
        Room room = game.room();
        ClientMessage leave = new ClientMessage.Leave(room.room());
        Integer seat = room.seat();
        if (seat == null || game.isOut()) {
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
        if (!quit || RoomTracker.isCorrespondence(room.clock()) || hasOnlyBots(room)) {
            return new ExitOutcome(null, "Your game is kept" + howLong(room) + ". Return to it with: " + returnCommand);
        }
        if (game.isTournamentGame()) {
            return new ExitOutcome(leave, "You left the game before its end, and lose it.");
        }
        if (game.view() == null) {
            return new ExitOutcome(leave, room.reserved() == null ? "Goodbye." : "The match is called off. Goodbye.");
        }
        return new ExitOutcome(leave, ForfeitText.left(room, after, seat, game.isAbortable()) + " Goodbye.");
    }

    /** Returns whether the server's bots have all the other seats, so that nobody is kept waiting. */
    private static boolean hasOnlyBots(Room room) {
        long bots = room.players().stream()
                .filter(player -> player != null && player.level() != null)
                .count();
        return bots > 0 && bots == room.players().size() - 1;
    }

    private static String howLong(Room room) {
        TimeLimits limits = room.limits();
        return room.status() == RoomStatus.PLAYING && limits != null && limits.away() != null
                ? " for " + TimeText.span(limits.away())
                : "";
    }
}
