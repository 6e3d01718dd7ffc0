package dev.parlour.server.cluster;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.host.RoomCodeTakenException;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item of a room's output for a node. A peer is identified by its number on that node. The names here are wire
 * format, as those of {@link NodeMessage} are.
 */
sealed interface RoomOutput {
    /** Gives the answer to a request that ended with this failure, or with none. */
    static RoomOutput answer(long number, @Nullable Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return new Refused(number, refusal.code(), String.valueOf(refusal.getMessage()), refusal.reason());
        }
        return failure instanceof RoomCodeTakenException taken
                ? new Refused(number, ErrorCode.NAME_TAKEN, String.valueOf(taken.getMessage()), null)
                : new Done(number);
    }

    record Entered(long peer, boolean seated) implements RoomOutput {}

    record Left(long peer) implements RoomOutput {}

    /** A message for one or more peers. */
    record Letter(List<Long> to, String text, OutgoingMessage.Label label) implements RoomOutput {}

    /** The request with this number has succeeded. */
    record Done(long number) implements RoomOutput {}

    /** The request has failed. Every release sends {@code NAME_TAKEN} for a {@link RoomCodeTakenException}. */
    record Refused(
            long number,
            ErrorCode code,
            String advice,
            @Nullable String reason) implements RoomOutput {
        RuntimeException toException() {
            return code == ErrorCode.NAME_TAKEN ? new RoomCodeTakenException() : new Refusal(code, advice, reason);
        }
    }

    /**
     * The last output of this incarnation of the room.
     *
     * @param clean whether every request that it has not answered is sure to have changed nothing
     */
    record Closed(boolean clean) implements RoomOutput {}
}
