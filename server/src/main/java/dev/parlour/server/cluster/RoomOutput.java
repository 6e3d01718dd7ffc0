package dev.parlour.server.cluster;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.OutgoingMessage;
import java.util.List;

/** One thing that a room tells a node. Peers go by their numbers on that node. */
sealed interface RoomOutput {
    record Entered(long peer, boolean seated) implements RoomOutput {}

    record Left(long peer) implements RoomOutput {}

    record Letter(List<Long> to, String text, OutgoingMessage.Label label) implements RoomOutput {}

    /** An ask has been dealt with. */
    record Done(long number) implements RoomOutput {}

    record Refused(long number, ErrorCode code, String advice) implements RoomOutput {}

    /**
     * The last word of this life of the room.
     *
     * @param clean whether every ask that it has not answered is sure to have changed nothing
     */
    record Closed(boolean clean) implements RoomOutput {}
}
