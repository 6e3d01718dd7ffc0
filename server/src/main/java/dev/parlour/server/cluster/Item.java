package dev.parlour.server.cluster;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Outgoing;
import java.util.List;

/** One thing that a room tells a node. Peers go by their numbers on that node. */
sealed interface Item {
    record Entered(long peer, boolean seated) implements Item {}

    record Left(long peer) implements Item {}

    record Letter(List<Long> to, String text, Outgoing.Label label) implements Item {}

    /** An ask has been dealt with. */
    record Done(long number) implements Item {}

    record Refused(long number, ErrorCode code, String advice) implements Item {}

    /**
     * The last word of this life of the room.
     *
     * @param clean whether every ask that it has not answered is sure to have changed nothing
     */
    record Closed(boolean clean) implements Item {}
}
