package dev.parlour.server.cluster;

import dev.parlour.protocol.Payload;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Peer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What one life of a room has for one node. It is sent as one post when the room's turn ends. */
final class Postbag {
    private static final Logger LOG = LoggerFactory.getLogger(Postbag.class);

    /** With this much text a post goes early, so that none outgrows the link's frames. */
    private static final int FULL = 128 << 10;

    /** A peer of that node, as the room sees it. */
    private record Distant(PeerId id, Postbag bag) implements PeerId.Proxy {
        @Override
        public void send(Outgoing message) {
            bag.letter(id.number(), message);
        }

        @Override
        public void entered(String room, boolean seated) {
            bag.present.add(this);
            bag.add(new Item.Entered(id.number(), seated));
        }

        @Override
        public void left(String room) {
            bag.present.remove(this);
            bag.add(new Item.Left(id.number()));
        }
    }

    private final String room;
    private final String entity;
    private final String node;
    private final Members members;
    private final Set<Peer> present = new HashSet<>();
    private final List<Payload> items = new ArrayList<>();
    private @Nullable Outgoing lastMessage;
    private List<Long> lastReceivers = new ArrayList<>();
    private int size;
    private long posts;

    Postbag(String room, String entity, String node, Members members) {
        this.room = room;
        this.entity = entity;
        this.node = node;
        this.members = members;
    }

    Peer peer(PeerId id) {
        return new Distant(id, this);
    }

    /** Gives the node's peers that are in the room. */
    List<Peer> present() {
        return List.copyOf(present);
    }

    void add(Item item) {
        if (size >= FULL) {
            send();
        }
        lastMessage = null;
        items.add(Payload.ofKind(item));
    }

    void flush() {
        if (!items.isEmpty()) {
            send();
        }
    }

    /** Sends a post, even an empty one. */
    void send() {
        members.send(node, new Mail.Post(room, members.self(), entity, posts++, List.copyOf(items)));
        items.clear();
        lastMessage = null;
        size = 0;
    }

    /** What goes to a crowd crosses to each node once. */
    private void letter(long peer, Outgoing message) {
        if (!message.equals(lastMessage)) {
            lastReceivers = new ArrayList<>(1);
            Item.Letter letter = write(message);
            add(letter);
            size += letter.text().length();
            lastMessage = message;
        }
        lastReceivers.add(peer);
    }

    private Item.Letter write(Outgoing message) {
        try {
            return new Item.Letter(lastReceivers, message.text(), message.label());
        } catch (RuntimeException e) {
            LOG.error("A game's view or event cannot be written as JSON", e);
            return write(message.apology());
        }
    }
}
