package dev.parlour.server.simulation;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.lobby.GameRequest;
import dev.parlour.server.lobby.TableLayout;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stands in for a session: it sends one request at a time, and tells each of its rooms when it closes. */
final class SimulatedConnection implements Peer {
    private final Player player;
    private final SimulatedServer server;
    private final InvariantChecker checker;
    private final EventLog eventLog;
    private final Consumer<ServerMessage> reader;
    private final Set<String> entered = new LinkedHashSet<>();
    private ClientMessage.@Nullable ToRoom request;
    private long requests;
    private int answers;
    private boolean busy;
    private boolean closed;

    SimulatedConnection(
            Player player,
            SimulatedServer server,
            InvariantChecker checker,
            EventLog eventLog,
            Consumer<ServerMessage> reader) {
        this.player = player;
        this.server = server;
        this.checker = checker;
        this.eventLog = eventLog;
        this.reader = reader;
    }

    boolean isReady() {
        return !busy && !closed;
    }

    boolean isSettled() {
        return !busy && entered.isEmpty();
    }

    void ask(ClientMessage.ToRoom message, long lag) {
        Caller caller = new Caller(this, player, begin(message, message), lag);
        checker.asked(player, message);
        RoomCommand command = message instanceof ClientMessage.Join join
                ? new RoomCommand.Join(caller, new JoiningPlayer(player, Map.of()), join.seat())
                : new RoomCommand.Request(caller, message);
        server.rooms.submit(message.room(), command).whenComplete(this::finish);
    }

    /** Sends an input, which waits behind no request. */
    void steer(ClientMessage.Input input) {
        if (entered.contains(input.room())) {
            eventLog.note(player.name(), input);
            checker.asked(player, input);
            server.rooms.tell(input.room(), new RoomCommand.Request(new Caller(this, player, null, 0), input));
        }
    }

    void create(String key, GameTerms terms, List<RoomSpec.Place> bots) {
        List<RoomSpec.Place> places = new ArrayList<>(bots);
        places.add(new RoomSpec.Place(0, new SeatedPlayer(player, null, null), this, begin("creates " + key, null)));
        server.rooms
                .open(RoomSpec.ofInvite(player.id() + " " + key, terms, false, places))
                .whenComplete(this::finish);
    }

    void queue(GameTerms terms, int seats, int rating) {
        eventLog.note(player.name(), "queues");
        server.lobby.queue(
                new SeatedPlayer(player, null, rating), this, new GameRequest(terms, TableLayout.fixed(seats), null));
    }

    void close() {
        eventLog.note(player.name(), "closes a connection");
        closed = true;
        server.lobby.unqueue(player.id(), this);
        entered.forEach(room -> server.rooms.tell(room, new RoomCommand.Gone(this)));
        entered.clear();
    }

    /** What is sent to a closed connection is inspected too, since the room may not know. */
    @Override
    public void send(OutgoingMessage outgoing) {
        checker.sent(player, outgoing);
        if (busy && RequestId.of(requests).equals(outgoing.re())) {
            answers++;
            if (request != null) {
                checker.answered(player, request, outgoing.message());
            }
        }
        if (!closed) {
            reader.accept(outgoing.message());
        }
    }

    @Override
    public void entered(String room, boolean seated) {
        if (seated) {
            checker.steering().seated(room, this, player);
        }
        if (closed) {
            server.rooms.tell(room, new RoomCommand.Gone(this));
        } else {
            entered.add(room);
        }
    }

    @Override
    public void left(String room) {
        entered.remove(room);
        checker.steering().left(room, this);
    }

    private RequestId begin(Object what, ClientMessage.@Nullable ToRoom message) {
        eventLog.note(player.name(), what);
        request = message;
        answers = 0;
        busy = true;
        return RequestId.of(++requests);
    }

    private void finish(@Nullable Object done, @Nullable Throwable failure) {
        busy = false;
        eventLog.require(
                failure == null ? answers == 1 : answers == 0 && failure instanceof Refusal,
                "a request has one answer");
    }
}
