package dev.parlour.server.testing;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Visitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A player with no socket, who keeps all that they are sent. */
public final class Inbox implements Peer {
    public final List<ServerMessage> messages = new ArrayList<>();
    public final Set<String> rooms = new HashSet<>();
    public final Player player;

    public Inbox(String name) {
        player = new Player("id-" + name, name, true, false);
    }

    public Caller caller(long lag) {
        return new Caller(this, player, null, lag);
    }

    public Visitor visitor() {
        return new Visitor(player, Map.of());
    }

    public <T extends ServerMessage> List<T> all(Class<T> type) {
        return messages.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public <T extends ServerMessage> T last(Class<T> type) {
        return all(type).get(all(type).size() - 1);
    }

    public ServerMessage.Update update() {
        return last(ServerMessage.Update.class);
    }

    @Override
    public void send(Outgoing message) {
        messages.add(message.message());
    }

    @Override
    public void entered(String room, boolean seated) {
        rooms.add(room);
    }

    @Override
    public void left(String room) {
        rooms.remove(room);
    }
}
