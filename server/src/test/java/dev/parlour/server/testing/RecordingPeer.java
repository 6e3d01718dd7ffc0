package dev.parlour.server.testing;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.Peer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A player with no socket, who keeps all that they are sent. */
public final class RecordingPeer implements Peer {
    public final List<ServerMessage> messages = new ArrayList<>();
    public final Set<String> rooms = new HashSet<>();
    public final Player player;

    public RecordingPeer(String name) {
        this(new Player("id-" + name, name, true, false));
    }

    public RecordingPeer(Player player) {
        this.player = player;
    }

    public Caller caller(long lag) {
        return new Caller(this, player, null, lag);
    }

    public JoiningPlayer visitor() {
        return new JoiningPlayer(player, Map.of());
    }

    public <T extends ServerMessage> List<T> all(Class<T> type) {
        return messages.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public <T extends ServerMessage> T last(Class<T> type) {
        return all(type).get(all(type).size() - 1);
    }

    public ServerMessage.Room room() {
        return last(ServerMessage.Room.class);
    }

    public ServerMessage.Update update() {
        return last(ServerMessage.Update.class);
    }

    /** All of them share one address, which is not the server's own. */
    @Override
    public Address address() {
        return new Address(false, 1);
    }

    @Override
    public void send(OutgoingMessage message) {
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
