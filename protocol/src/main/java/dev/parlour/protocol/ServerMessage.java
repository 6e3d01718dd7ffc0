package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the server says. The wire's {@code type} is the record's name with a small first letter. */
public sealed interface ServerMessage {

    /** Says who this connection is; {@code rooms} holds the codes of the player's unfinished games. */
    record Welcome(int protocol, Player player, String token, List<String> rooms, List<GameInfo> games)
            implements ServerMessage {
        @Override
        public String toString() {
            return "Welcome[player=" + player + ", rooms=" + rooms + "]";
        }
    }

    /** Confirms a place in the queue, with the defaults filled in. */
    record Queued(String game, Payload options, @Nullable TimeControl clock, boolean rated) implements ServerMessage {}

    /** Confirms a request that has nothing else to say. */
    record Ok() implements ServerMessage {}

    /**
     * Everything about a room but the game's state.
     *
     * @param seat the receiver's seat, absent for a watcher
     * @param players by seat, with null for a free one
     * @param watchers how many are watching
     * @param commitment the hex SHA-256 of the seed, which the result will show
     */
    record Room(
            String room,
            String game,
            Payload options,
            @Nullable TimeControl clock,
            boolean rated,
            RoomStatus status,
            @Nullable Integer seat,
            List<@Nullable Occupant> players,
            int watchers,
            Offers offers,
            String commitment,
            @Nullable String rematchOf)
            implements ServerMessage {}

    /**
     * The game as the receiver may see it, whole.
     *
     * @param seq the room's count of changes, which never falls
     * @param turn how many moves have been applied from the receiver's seat; 0 for a watcher
     * @param clocks milliseconds left by seat, absent without a clock
     * @param events what just happened, the same for everyone in the room
     * @param legal the receiver's moves, if it may move and the game lists them
     */
    record Update(
            String room,
            long seq,
            int turn,
            List<Integer> toMove,
            @Nullable List<Long> clocks,
            Payload view,
            List<Payload> events,
            @Nullable List<Payload> legal,
            @Nullable Result result)
            implements ServerMessage {}

    /** A line of chat; {@code seat} is absent when a watcher said it. */
    record Chat(String room, String from, @Nullable Integer seat, String text) implements ServerMessage {}

    /** News that no request asked for. */
    record Notice(String code, String message, @Nullable String room) implements ServerMessage {
        /** The server is stopping, and expects to be back. */
        public static final String RESTARTING = "restarting";

        /** A newer connection has taken this one's seat or place in the queue. */
        public static final String REPLACED = "replaced";
    }

    /** A refusal, {@code error} on the wire. It has a {@code reason} when a game's rules refused. */
    @JsonTypeName("error")
    record Failure(
            ErrorCode code,
            String message,
            @Nullable String room,
            @Nullable String reason) implements ServerMessage {}

    /** The answer to a ping, with the server's time in milliseconds since 1970. */
    record Pong(long now) implements ServerMessage {}
}
