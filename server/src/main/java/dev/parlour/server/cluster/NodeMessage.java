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
 * The messages between nodes. The names of these records and their components are the wire format between releases, so
 * they may be added to but never renamed. Delivery is at most once, and in order.
 */
sealed interface NodeMessage {
    /** To a room, through its shard: asks where it is. The answer is a {@link Post}. */
    record Locate(String from) implements NodeMessage {}

    /** To a room, directly: a numbered request, whose {@code order} is a {@link RoomRequest}. */
    record Ask(String from, long number, Payload order) implements NodeMessage {}

    /**
     * From a room to a node: a batch of {@link RoomOutput} items.
     *
     * @param entity the actor address of this incarnation of the room
     * @param number the batch's sequence number for this incarnation and node, which reveals a lost batch
     */
    record Post(String room, String from, String entity, long number, List<Payload> items) implements NodeMessage {}

    /** To every node: the sender is running, and reaches the rooms that its players ask for. */
    record Heartbeat(String from) implements NodeMessage {}

    /** To the queue: a request, whose {@code wish} is a {@link QueueRequest}. The sequence number reveals a loss. */
    record Call(String from, long number, Payload wish) implements NodeMessage {}

    /** From the queue. */
    sealed interface FromQueue extends NodeMessage {}

    /**
     * Acknowledges the calls up to this number.
     *
     * @param waiting who is in the queue, if the call was a {@link QueueRequest.Pulse}
     */
    record Heard(long number, @Nullable QueueList waiting) implements FromQueue {}

    /** The queue has restarted or missed a call, and has none of this node's tickets. The node must send them again. */
    record Missed(long number) implements FromQueue {}

    /** The queue is opening a room for peers of this node, so their tickets are used up. */
    record Promised(RemoteRoomSpec seats) implements FromQueue {}

    /** The room that was {@link Promised} under this key has been opened or refused. */
    record Kept(String key) implements FromQueue {}

    /** A message for a peer that says why it has lost its ticket. */
    record Told(long peer, String text, OutgoingMessage.Label label) implements FromQueue {}

    /** The offer of bots, for a peer that keeps its ticket. */
    record Offered(long peer, String text, OutgoingMessage.Label label) implements FromQueue {}

    /** The messages of {@link ClusterOnlinePlayers}. */
    sealed interface AboutPlayers extends NodeMessage {}

    record Dismiss(String playerId, ErrorCode code, String advice) implements AboutPlayers {}

    /** A {@link dev.parlour.server.room.RoomChangeNotification}, with an id for its peer. */
    record News(
            String playerId,
            ServerMessage.Activity activity,
            @Nullable PeerId informed,
            boolean startsLiveGame,
            ServerMessage.@Nullable Notice invitation)
            implements AboutPlayers {}

    /** These tokens have been revoked. It is sent again until {@link LoggedOut} comes back. */
    record LogOut(String from, long number, String playerId, List<String> tokenHashes) implements AboutPlayers {}

    record LoggedOut(long number) implements AboutPlayers {}

    record Renamed(Player player) implements AboutPlayers {}

    /** Asks a node for its connected players. */
    record RollCall(String from, long number) implements AboutPlayers {}

    /** One part of the answer to a {@link RollCall}. */
    record Present(String from, long number, List<Player> players, boolean last) implements AboutPlayers {}
}
