package dev.parlour.server.simulation;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Opening;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.Terms;
import dev.parlour.server.room.Visitor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A connection as a session keeps it: one request at a time, and a word to each of its rooms when it ends. */
final class Connection implements Peer {
    private final Player player;
    private final Machine machine;
    private final Inspector inspector;
    private final Chronicle chronicle;
    private final Consumer<ServerMessage> reader;
    private final Set<String> entered = new LinkedHashSet<>();
    private ClientMessage.@Nullable ToRoom request;
    private long requests;
    private int answers;
    private boolean busy;
    private boolean closed;

    Connection(
            Player player, Machine machine, Inspector inspector, Chronicle chronicle, Consumer<ServerMessage> reader) {
        this.player = player;
        this.machine = machine;
        this.inspector = inspector;
        this.chronicle = chronicle;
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
        inspector.asked(player, message);
        Command command = message instanceof ClientMessage.Join
                ? new Command.Join(caller, new Visitor(player, Map.of()))
                : new Command.Request(caller, message);
        machine.rooms.submit(message.room(), command).whenComplete(this::finish);
    }

    void create(String key, Terms terms, List<Opening.Place> bots) {
        List<Opening.Place> places = new ArrayList<>(bots);
        places.add(new Opening.Place(0, new Entrant(player, null, null), this, begin("creates " + key, null)));
        machine.rooms
                .open(new Opening(player.id() + " " + key, terms, false, null, places))
                .whenComplete(this::finish);
    }

    void queue(Terms terms, int seats, int rating) {
        chronicle.note(player.name(), "queues");
        machine.lobby.queue(new Entrant(player, null, rating), this, terms, seats);
    }

    void close() {
        chronicle.note(player.name(), "closes a connection");
        closed = true;
        machine.lobby.unqueue(player.id(), this);
        entered.forEach(room -> entered(room, true));
        entered.clear();
    }

    /** What is sent to a closed connection is inspected too, since the room may not know. */
    @Override
    public void send(Outgoing outgoing) {
        inspector.sent(player, outgoing);
        if (busy && RequestId.of(requests).equals(outgoing.re())) {
            answers++;
            if (request != null) {
                inspector.answered(player, request, outgoing.message());
            }
        }
        if (!closed) {
            reader.accept(outgoing.message());
        }
    }

    @Override
    public void entered(String room, boolean seated) {
        if (closed) {
            machine.rooms.tell(room, new Command.Gone(this));
        } else {
            entered.add(room);
        }
    }

    @Override
    public void left(String room) {
        entered.remove(room);
    }

    private RequestId begin(Object what, ClientMessage.@Nullable ToRoom message) {
        chronicle.note(player.name(), what);
        request = message;
        answers = 0;
        busy = true;
        return RequestId.of(++requests);
    }

    private void finish(@Nullable Void done, @Nullable Throwable failure) {
        busy = false;
        chronicle.require(
                failure == null ? answers == 1 : answers == 0 && failure instanceof Refusal,
                "a request has one answer");
    }
}
