package dev.parlour.server.cluster;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RequestId;
import dev.parlour.server.host.Founding;
import dev.parlour.server.host.Job;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.Visitor;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A room's job as it travels, with ids for its peers. */
sealed interface Order {
    /** Gives the job, with proxies for the peers. */
    Job job(Function<PeerId, Peer> proxies);

    default boolean isKnownToFirstRelease() {
        return true;
    }

    /** Gives the answer to an order from a later release than that of the room's node. */
    static Refusal unknown() {
        return new Refusal(ErrorCode.BAD_MESSAGE, "This game's server cannot do that until it has been upgraded.");
    }

    static Order of(Command command, PeerBook book) {
        if (command instanceof Command.Request request) {
            return new Request(From.of(request.caller(), book), Codec.encode(request.message(), null));
        }
        if (command instanceof Command.Join join) {
            return new Join(From.of(join.caller(), book), join.visitor());
        }
        if (command instanceof Command.Gone gone) {
            return new Gone(book.idOf(gone.peer()));
        }
        return new Plain(Payload.ofKind(command));
    }

    record From(PeerId peer, Player player, @Nullable RequestId re, long lag) {
        static From of(Caller caller, PeerBook book) {
            return new From(book.idOf(caller.peer(), caller.player()), caller.player(), caller.re(), caller.lag());
        }

        Caller caller(Function<PeerId, Peer> proxies) {
            return new Caller(proxies.apply(peer), player, re, lag);
        }
    }

    record Found(Seats seats, String origin, int attempt) implements Order {
        @Override
        public Job job(Function<PeerId, Peer> proxies) {
            return new Job(new Founding(seats.opening(proxies), origin, attempt));
        }
    }

    record Join(From from, Visitor visitor) implements Order {
        @Override
        public Job job(Function<PeerId, Peer> proxies) {
            return new Job(new Command.Join(from.caller(proxies), visitor));
        }
    }

    /** The client's message goes as text, since it may already be nested as deep as JSON is read. */
    record Request(From from, String message) implements Order {
        @Override
        public boolean isKnownToFirstRelease() {
            return !message.startsWith("{\"type\":\"abort\"");
        }

        @Override
        public Job job(Function<PeerId, Peer> proxies) {
            return new Job(new Command.Request(from.caller(proxies), (ClientMessage.ToRoom)
                    Codec.decodeClient(message).message()));
        }
    }

    record Resume(From from, boolean seated) implements Order {
        @Override
        public Job job(Function<PeerId, Peer> proxies) {
            return new Job(new Command.Resume(from.caller(proxies), seated));
        }
    }

    record Gone(PeerId peer) implements Order {
        @Override
        public Job job(Function<PeerId, Peer> proxies) {
            return new Job(new Command.Gone(proxies.apply(peer)));
        }
    }

    /** A command that names no peer. */
    record Plain(Payload command) implements Order {
        private static final Set<String> FIRST_KINDS =
                Set.of("rematchDecided", "abort", "end", "expel", "reload", "wake");

        @Override
        public boolean isKnownToFirstRelease() {
            return FIRST_KINDS.contains(command.kind());
        }

        @Override
        public Job job(Function<PeerId, Peer> proxies) {
            return new Job(command.asOneOf(Command.class));
        }
    }
}
