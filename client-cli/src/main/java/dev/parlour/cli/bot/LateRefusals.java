package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.room.RoomView;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Update;
import org.jspecify.annotations.Nullable;

/** Recognises the refusals that are no fault of a bot, because the game went on while it was thinking. */
final class LateRefusals {
    private LateRefusals() {}

    /** The game may end while the bot thinks, and a takeback may cross with a move. */
    static boolean cameTooLate(CommandEvent.Refused refused) {
        if (refused.request() instanceof ClientMessage.Takeback) {
            return true;
        }
        boolean inPlay = refused.request() instanceof ClientMessage.Move
                || refused.request() instanceof ClientMessage.Draw
                || refused.request() instanceof ClientMessage.Resign;
        return inPlay && code(refused.why()) == ErrorCode.GAME_OVER;
    }

    /** Returns whether a move was refused because a timer or a stand-in acted after the update that it answered. */
    static boolean wasOvertaken(ClientException why, @Nullable Update answered, @Nullable RoomView now) {
        ErrorCode code = code(why);
        if (code == ErrorCode.STALE_MOVE) {
            return true;
        }
        return now != null
                && answered != null
                && now.update().seq() > answered.seq()
                && (code == ErrorCode.NOT_YOUR_TURN || (code == ErrorCode.ILLEGAL_MOVE && answered.timerIn() != null));
    }

    private static @Nullable ErrorCode code(ClientException why) {
        return why.refusal().map(ServerMessage.Failure::code).orElse(null);
    }
}
