package dev.parlour.cli.player;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;

/** Takes the seat of a program that did not start, and forfeits at its first turn, so that no opponent waits for it. */
public record UnstartedPlayer(ForfeitException cause) implements AutomaticPlayer {
    /** Prepares a player, and returns it or, if it does not start, its replacement. */
    public static AutomaticPlayer unlessReady(AutomaticPlayer player) throws InterruptedException {
        try {
            player.prepare();
            return player;
        } catch (ForfeitException forfeit) {
            return new UnstartedPlayer(forfeit);
        }
    }

    @Override
    public Payload move(Room room, Update update) throws ForfeitException {
        throw cause;
    }

    @Override
    public ForfeitException refused(Payload move, String why) {
        return cause;
    }
}
