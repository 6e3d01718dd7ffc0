package dev.parlour.server.cluster;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that nodes say to each other. The names of these records and their components are the format between releases:
 * add to them, and rename nothing. Any of it may be lost, and none is delivered twice or out of order.
 */
sealed interface NodeMessage {
    /** To a room, through its shard: asks where it is. The answer is a {@link Post}. */
    record Locate(String from) implements NodeMessage {}

    /** To a room, directly: an {@link RoomRequest}. */
    record Ask(String from, long number, Payload order) implements NodeMessage {}

    /**
     * From a room to a node: each {@link RoomOutput} of one turn.
     *
     * @param entity this life of the room, as an actor's address
     * @param number counts what that has sent this node, so that a loss shows
     */
    record Post(String room, String from, String entity, long number, List<Payload> items) implements NodeMessage {}

    /** To every node: the sender is running, and reaches the rooms that its players ask for. */
    record Heartbeat(String from) implements NodeMessage {}

    /** To the queue: a {@link QueueRequest}, numbered so that a loss shows. */
    record Call(String from, long number, Payload wish) implements NodeMessage {}

    /** From the queue. */
    sealed interface FromQueue extends NodeMessage {}

    /**
     * It has dealt with the calls up to this one.
     *
     * @param waiting who is in the queue, in the answer to a pulse
     */
    record Heard(long number, @Nullable QueueList waiting) implements FromQueue {}

    /** It is new, or has missed a call before this one, and has none of this node's tickets. */
    record Missed(long number) implements FromQueue {}

    /** It is opening a room for peers of this node, whose tickets are thereby spent. */
    record Promised(RemoteRoomSpec seats) implements FromQueue {}

    /** That room has been opened, or refused. */
    record Kept(String key) implements FromQueue {}

    /** Tells a peer why it has no ticket any more. */
    record Told(long peer, String text, OutgoingMessage.Label label) implements FromQueue {}

    /** About who is connected. */
    sealed interface AboutPlayers extends NodeMessage {}

    record Dismiss(String playerId, ErrorCode code, String advice) implements AboutPlayers {}

    /** A {@link dev.parlour.server.room.RoomActivity}, with an id for its peer. */
    record News(
            String playerId,
            ServerMessage.Activity activity,
            @Nullable PeerId informed,
            boolean startsLiveGame) implements AboutPlayers {}

    /** These tokens have been ended. It is sent again until {@link LoggedOut} comes back. */
    record LogOut(String from, long number, String playerId, List<String> tokenHashes) implements AboutPlayers {}

    record LoggedOut(long number) implements AboutPlayers {}

    record Renamed(Player player) implements AboutPlayers {}

    record RollCall(String from, long number) implements AboutPlayers {}

    record Present(String from, long number, List<Player> players, boolean last) implements AboutPlayers {}
}
