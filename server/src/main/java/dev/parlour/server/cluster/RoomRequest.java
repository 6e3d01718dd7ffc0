package dev.parlour.server.cluster;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RequestId;
import dev.parlour.server.host.CreateRoom;
import dev.parlour.server.host.RoomJob;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomCommand;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link RoomJob} as it is sent between nodes. Its names are wire format, as those of {@link NodeMessage} are. */
sealed interface RoomRequest {
    /** Gives the job, with proxies for the peers. */
    RoomJob job(Function<PeerId, Peer> proxies);

    default boolean isKnownToFirstRelease() {
        return true;
    }

    /** Gives the answer to a request that the room's node is too old to know. */
    static Refusal unknown() {
        return new Refusal(ErrorCode.BAD_MESSAGE, "This game's server cannot do that until it has been upgraded.");
    }

    static RoomRequest of(RoomCommand command, PeerRegistry peers) {
        if (command instanceof RoomCommand.Request request) {
            return new Request(From.of(request.caller(), peers), Codec.encode(request.message(), null));
        }
        if (command instanceof RoomCommand.Join join) {
            return new Join(From.of(join.caller(), peers), join.player(), join.seat());
        }
        if (command instanceof RoomCommand.Gone gone) {
            return new Gone(peers.idOf(gone.peer()));
        }
        return new Plain(Payload.ofKind(command));
    }

    record From(PeerId peer, Player player, @Nullable RequestId re, long lag) {
        static From of(Caller caller, PeerRegistry peers) {
            return new From(peers.idOf(caller.peer(), caller.player()), caller.player(), caller.re(), caller.lag());
        }

        Caller caller(Function<PeerId, Peer> proxies) {
            return new Caller(proxies.apply(peer), player, re, lag);
        }
    }

    /** Creates a room: a {@link CreateRoom}. */
    record Found(RemoteRoomSpec seats, String origin, int attempt) implements RoomRequest {
        @Override
        public RoomJob job(Function<PeerId, Peer> proxies) {
            return new RoomJob(new CreateRoom(seats.toSpec(proxies), origin, attempt));
        }
    }

    record Join(From from, JoiningPlayer visitor, @Nullable Integer seat) implements RoomRequest {
        @Override
        public RoomJob job(Function<PeerId, Peer> proxies) {
            return new RoomJob(new RoomCommand.Join(from.caller(proxies), visitor, seat));
        }
    }

    /** The client's message goes as text, since it may already be nested as deep as JSON is read. */
    record Request(From from, String message) implements RoomRequest {
        @Override
        public boolean isKnownToFirstRelease() {
            return Stream.of("abort", "start", "seatBot", "input")
                    .noneMatch(type -> message.startsWith("{\"type\":\"" + type + "\""));
        }

        @Override
        public RoomJob job(Function<PeerId, Peer> proxies) {
            return new RoomJob(new RoomCommand.Request(from.caller(proxies), (ClientMessage.ToRoom)
                    Codec.decodeClient(message).message()));
        }
    }

    record Resume(From from, boolean seated) implements RoomRequest {
        @Override
        public RoomJob job(Function<PeerId, Peer> proxies) {
            return new RoomJob(new RoomCommand.Resume(from.caller(proxies), seated));
        }
    }

    record Gone(PeerId peer) implements RoomRequest {
        @Override
        public RoomJob job(Function<PeerId, Peer> proxies) {
            return new RoomJob(new RoomCommand.Gone(proxies.apply(peer)));
        }
    }

    /** A command that names no peer. */
    record Plain(Payload command) implements RoomRequest {
        private static final Set<String> FIRST_KINDS =
                Set.of("rematchDecided", "abort", "end", "expel", "reload", "wake");

        @Override
        public boolean isKnownToFirstRelease() {
            return FIRST_KINDS.contains(command.kind());
        }

        @Override
        public RoomJob job(Function<PeerId, Peer> proxies) {
            return new RoomJob(command.asOneOf(RoomCommand.class));
        }
    }
}
