package dev.parlour.cli.plain;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.ForfeitText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.GameInfo.AfterForfeit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explains the commands that the plain client takes in every game. */
final class CommandHelp {
    private static final List<String> COMMANDS = List.of(
            "At any time: say TEXT, mute, unmute, board, draw (offer or accept), decline,",
            "resign, help, and quit. A game against a bot or by correspondence waits for your",
            "return; quitting any other resigns it. Until everyone has moved, abort or quit",
            "calls it off with no loser. After a game: rematch.");
    private static final List<String> WORLD_COMMANDS = List.of(
            "At any time: say TEXT, mute, unmute, board, help, and quit, which frees your",
            "seat and keeps the world.");

    private static final List<String> TABLE_COMMANDS = List.of(
            "At any time: say TEXT, mute, unmute, board, draw (offer or accept), decline,",
            "resign, help, and quit. All must agree to a draw. A game with only bots or by",
            "correspondence waits for your return; quitting any other resigns it. reclaim",
            "takes your seat back from a bot. After a game: rematch.");

    private static final List<String> TOURNAMENT_COMMANDS = List.of(
            "At any time: say TEXT, mute, unmute, board, draw (offer or accept), decline,",
            "resign, help, and quit, which loses this game and leaves you in the tournament.",
            "prev and next look back through the moves, and history N shows the game after N.");
    private static final List<String> EARLIER_MOVES = List.of(
            "prev and next look back through the moves, and history N shows the game after N.",
            "In an unrated game with no secrets, takeback asks for or grants a takeback.");

    private CommandHelp() {}

    static List<String> of(RoomTracker tracker, @Nullable AfterForfeit after) {
        if (tracker.hasRoom() && RoomText.isShared(tracker.room())) {
            return WORLD_COMMANDS;
        }
        if (tracker.isTournamentGame()) {
            return TOURNAMENT_COMMANDS;
        }
        boolean table = tracker.hasRoom() && tracker.room().players().size() > 2;
        List<String> lines = new ArrayList<>(table ? TABLE_COMMANDS : COMMANDS);
        lines.addAll(EARLIER_MOVES);
        Integer seat = table ? tracker.room().seat() : null;
        if (seat != null && tracker.isInPlay()) {
            lines.add("If you resign: " + ForfeitText.resigning(tracker.room(), after, seat));
        }
        return lines;
    }
}
