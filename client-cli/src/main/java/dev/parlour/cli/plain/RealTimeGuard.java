package dev.parlour.cli.plain;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import java.util.List;
import java.util.Optional;

/** Keeps the plain client out of real-time games, which cannot be played or watched line by line. */
public final class RealTimeGuard {
    private RealTimeGuard() {}

    /** Says why a game cannot be played here, if it cannot. */
    public static Optional<String> objection(GameInfo game) {
        return Boolean.TRUE.equals(game.realTime())
                ? Optional.of(game.title() + " runs in real time, and needs the full screen."
                        + " Play it at a terminal without --plain, or in a browser.")
                : Optional.empty();
    }

    /** Stops the command if this is a real-time game. */
    public static void check(GameInfo game) {
        objection(game).ifPresent(why -> {
            throw CommandFailure.wrongUsage(why);
        });
    }

    /** Stops the command before a request enters a real-time game's room, where it would hold a seat in vain. */
    public static void check(ClientMessage entry, PlayerConnection connection) throws InterruptedException {
        if (entry instanceof ClientMessage.ToRoom toRoom) {
            new ParlourApi(connection.server())
                    .listings(List.of(toRoom.room()))
                    .forEach(room ->
                            RoomText.game(connection.welcome(), room.game()).ifPresent(RealTimeGuard::check));
        }
    }
}
