package dev.parlour.server.cluster;

import dev.parlour.protocol.Payload;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Peer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Collects a room's output for one node, and sends it as one {@link NodeMessage.Post} after each actor message. */
final class OutputBatch {
    private static final Logger LOG = LoggerFactory.getLogger(OutputBatch.class);

    /** A batch with this much text is sent early, so that it fits in one of Pekko's frames. */
    private static final int FULL_CHARS = 128 << 10;

    /** A peer of that node, as the room sees it. */
    private record RemotePeer(PeerId id, OutputBatch batch) implements PeerId.Proxy {
        @Override
        public void send(OutgoingMessage message) {
            batch.deliver(id.number(), message);
        }

        @Override
        public void entered(String room, boolean seated) {
            batch.present.add(this);
            batch.add(new RoomOutput.Entered(id.number(), seated));
        }

        @Override
        public void left(String room) {
            batch.present.remove(this);
            batch.add(new RoomOutput.Left(id.number()));
        }
    }

    private final String room;
    private final String entity;
    private final String node;
    private final ClusterMembers members;
    private final Set<Peer> present = new HashSet<>();
    private final List<Payload> items = new ArrayList<>();
    private @Nullable OutgoingMessage lastMessage;
    private List<Long> lastReceivers = new ArrayList<>();
    private int size;
    private long sentCount;

    OutputBatch(String room, String entity, String node, ClusterMembers members) {
        this.room = room;
        this.entity = entity;
        this.node = node;
        this.members = members;
    }

    Peer peer(PeerId id) {
        return new RemotePeer(id, this);
    }

    /** Gives the node's peers that are in the room. */
    List<Peer> present() {
        return List.copyOf(present);
    }

    void add(RoomOutput output) {
        if (size >= FULL_CHARS) {
            send();
        }
        lastMessage = null;
        items.add(Payload.ofKind(output));
    }

    void flush() {
        if (!items.isEmpty()) {
            send();
        }
    }

    /** Sends the batch, even if it is empty. */
    void send() {
        members.send(node, new NodeMessage.Post(room, members.self(), entity, sentCount++, List.copyOf(items)));
        items.clear();
        lastMessage = null;
        size = 0;
    }

    /** Adds a message for a peer. A message for several peers in a row is sent to their node only once. */
    private void deliver(long peer, OutgoingMessage message) {
        if (!message.equals(lastMessage)) {
            lastReceivers = new ArrayList<>(1);
            RoomOutput.Letter delivery = write(message);
            add(delivery);
            size += delivery.text().length();
            lastMessage = message;
        }
        lastReceivers.add(peer);
    }

    private RoomOutput.Letter write(OutgoingMessage message) {
        try {
            return new RoomOutput.Letter(lastReceivers, message.text(), message.label());
        } catch (RuntimeException e) {
            LOG.error("A game's view or event cannot be written as JSON", e);
            return write(message.encodingFailure());
        }
    }
}
