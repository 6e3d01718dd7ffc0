package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A message from the server. Its {@code type} on the wire is the record's name with a small first letter. */
public sealed interface ServerMessage {

    /**
     * Tells a connection which player it is.
     *
     * @param rooms the codes of the player's unfinished games
     * @param seats the player's seat in each of those, by its code
     * @param limits those of a game between people with no clock
     * @param tournaments the codes of the unfinished ones that the player has entered or created; absent if there are none
     * @param turns the codes of the games by correspondence in which the player is to move; absent if there are none
     */
    record Welcome(
            int protocol,
            Player player,
            String token,
            List<String> rooms,
            List<GameInfo> games,
            @Nullable Map<String, Integer> seats,
            @Nullable TimeLimits limits,
            @Nullable List<String> tournaments,
            @Nullable List<String> turns)
            implements ServerMessage {

        /** Makes a welcome that tells no seats and no limits. */
        public Welcome(int protocol, Player player, String token, List<String> rooms, List<GameInfo> games) {
            this(protocol, player, token, rooms, games, null, null, null, null);
        }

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
     * A room's settings and players: everything except the game's state.
     *
     * @param seat the receiver's seat, absent for a watcher
     * @param players by seat, with null for a free one
     * @param watchers how many are watching
     * @param commitment the hex SHA-256 of the seed, which the result will show
     * @param rematch the code of the game that followed this one
     * @param forfeitIn as in {@link Update}
     * @param limits how long a player may be away or idle here
     * @param creator before the start, the seat of the player who may send {@code start} and {@code seatBot}
     * @param minSeats before the start, the fewest with whom the game can begin
     * @param reserved before the start, true if the seats are kept for their players; a room that is over and still has
     *     it was called off, and has no {@code update}
     * @param tournament the code of the tournament whose game this is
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
            @Nullable String rematchOf,
            @Nullable String rematch,
            @Nullable List<@Nullable Long> forfeitIn,
            @Nullable TimeLimits limits,
            @Nullable Integer creator,
            @Nullable Integer minSeats,
            @Nullable Boolean reserved,
            @Nullable String tournament)
            implements ServerMessage {

        /** Makes a room with no rematch and no time limits. */
        public Room(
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
                @Nullable String rematchOf) {
            this(
                    room,
                    game,
                    options,
                    clock,
                    rated,
                    status,
                    seat,
                    players,
                    watchers,
                    offers,
                    commitment,
                    rematchOf,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null);
        }
    }

    /**
     * The receiver's full view of the game.
     *
     * @param seq the room's count of changes, which never falls
     * @param turn how many moves have been applied from the receiver's seat; 0 for a watcher
     * @param clocks milliseconds left by seat, absent without a clock
     * @param events what just happened, as far as the receiver may know it
     * @param legal the receiver's moves, if it may move and the game lists them
     * @param forfeitIn by seat, the milliseconds until absence or idleness ends the game, or null; absent if all are null
     * @param abortable true for a player until every seat has moved, while {@code abort} is taken
     * @param timerIn the milliseconds until the first of the game's own timers runs out
     * @param tick the count of ticks, in a game that ticks
     * @param ack the {@code n} of the receiver's last input that has been applied
     * @param paused true while a real-time match stands still, to wait for its players or to count down
     * @param resumesIn the milliseconds until a paused match goes on, once its players are back
     * @param clocksWaiting the seats whose clocks stand until their first move; absent if there are none
     * @param undoable true if the receiver may ask for a takeback
     * @param undone in the update that a takeback causes, how many moves it took back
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
            @Nullable Result result,
            @Nullable List<@Nullable Long> forfeitIn,
            @Nullable Boolean abortable,
            @Nullable Long timerIn,
            @Nullable Long tick,
            @Nullable Long ack,
            @Nullable Boolean paused,
            @Nullable Long resumesIn,
            @Nullable List<Integer> clocksWaiting,
            @Nullable Boolean undoable,
            @Nullable Integer undone)
            implements ServerMessage {

        /** Gives this update with another view and other events. */
        public Update with(Payload otherView, List<Payload> otherEvents) {
            return new Update(
                    room,
                    seq,
                    turn,
                    toMove,
                    clocks,
                    otherView,
                    otherEvents,
                    legal,
                    result,
                    forfeitIn,
                    abortable,
                    timerIn,
                    tick,
                    ack,
                    paused,
                    resumesIn,
                    clocksWaiting,
                    undoable,
                    undone);
        }

        /** Makes an update in which nobody is about to forfeit. */
        public Update(
                String room,
                long seq,
                int turn,
                List<Integer> toMove,
                @Nullable List<Long> clocks,
                Payload view,
                List<Payload> events,
                @Nullable List<Payload> legal,
                @Nullable Result result) {
            this(
                    room, seq, turn, toMove, clocks, view, events, legal, result, null, null, null, null, null, null,
                    null, null, null, null);
        }
    }

    /**
     * Positions of a game, oldest first.
     *
     * @param from the number of the first frame
     * @param total how many positions the game has had, from its start to the present
     */
    record History(String room, int from, int total, List<Frame> frames) implements ServerMessage {}

    /**
     * The receiver's open challenges, oldest first.
     *
     * @param blocked the players whose challenges the receiver does not take
     */
    record Challenges(List<Challenge> received, List<Challenge> sent, List<Participant> blocked, boolean guestsBlocked)
            implements ServerMessage {}

    /**
     * A line of chat.
     *
     * @param seat absent when a watcher said it
     * @param guest true if the speaker is not registered, so that the name may be anyone's
     * @param watchersOnly true if the players do not hear it
     */
    record Chat(
            String room,
            String from,
            @Nullable Integer seat,
            String text,
            @Nullable Boolean guest,
            @Nullable Boolean watchersOnly)
            implements ServerMessage {

        /** Makes a registered player's line that everyone hears. */
        public Chat(String room, String from, @Nullable Integer seat, String text) {
            this(room, from, seat, text, null, null);
        }
    }

    /** The recent chat that the receiver may read, oldest first. It replaces all lines that they have of the room. */
    record ChatLog(String room, List<Chat> lines) implements ServerMessage {}

    /**
     * A change in one of the player's rooms, sent to their connections that are not in that room.
     *
     * @param seat the player's, absent once they have given it up
     * @param full whether every seat is taken; a waiting room that is full starts when all its players are there
     * @param yourTurn in a game by correspondence, true while the player is to move, and false when their turn has just
     *     passed
     */
    record Activity(
            String room,
            String game,
            RoomStatus status,
            @Nullable Integer seat,
            boolean full,
            @Nullable Boolean yourTurn)
            implements ServerMessage {}

    /**
     * A tournament, and the receiver's part in it.
     *
     * @param creator true if the receiver runs it
     * @param entrant the receiver's number, if they have entered
     * @param room the receiver's game, while they have one
     */
    record Standings(
            Tournament tournament,
            boolean creator,
            @Nullable Integer entrant,
            @Nullable String room) implements ServerMessage {}

    /**
     * A notification that is not the answer to a request.
     *
     * @param tournament with {@link #INVITED}, the tournament whose game it is
     * @param forfeitIn with a tournament, the milliseconds that the receiver has to join
     */
    record Notice(
            String code,
            String message,
            @Nullable String room,
            @Nullable String tournament,
            @Nullable Long forfeitIn) implements ServerMessage {
        /** The server is stopping, and expects to be back. */
        public static final String RESTARTING = "restarting";

        /** A newer connection has taken this one's seat or place in the queue. */
        public static final String REPLACED = "replaced";

        /** This connection's token has been ended, and the connection is about to be closed. */
        public static final String LOGGED_OUT = "logged_out";

        /** Another seat has turned down the receiver's offer of a draw, by saying so or by moving. */
        public static final String DRAW_DECLINED = "draw_declined";

        /** Another seat has turned down the receiver's offer of a rematch. */
        public static final String REMATCH_DECLINED = "rematch_declined";

        /** Another seat has turned down the receiver's wish for a takeback, by saying so or by moving. */
        public static final String TAKEBACK_DECLINED = "takeback_declined";

        /** The player whom the receiver challenged has said no. */
        public static final String CHALLENGE_DECLINED = "challenge_declined";

        /** The receiver has waited long in the queue, and may send {@code queue} again with {@code bot}. */
        public static final String BOTS_OFFERED = "bots_offered";

        /** A finished room has been quiet for a while, so its messages stop until the receiver enters it again. */
        public static final String CLOSED = "closed";

        /** A seat in the room is kept for the receiver, who takes it with {@code join}. */
        public static final String INVITED = "invited";

        /** The server cannot save, so a game that ticks stands still until the next update. */
        public static final String STALLED = "stalled";

        /** The game's ticks take too long, so it runs below its rate. */
        public static final String SLOWED = "slowed";

        /** Makes a notice that concerns no tournament. */
        public Notice(String code, String message, @Nullable String room) {
            this(code, message, room, null, null);
        }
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
