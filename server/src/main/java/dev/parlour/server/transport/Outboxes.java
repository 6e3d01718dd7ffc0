package dev.parlour.server.transport;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each connection its outbox, and each loop an equal share of the memory that unread messages may take. */
public final class Outboxes {
    private final Map<EventLoop, Arrears> arrears = new ConcurrentHashMap<>();
    private final long share;
    private final long stallSeconds;

    public Outboxes(long mostUnread, long stallSeconds) {
        this.share = mostUnread / Loops.count();
        this.stallSeconds = stallSeconds;
    }

    Outbox open(Channel channel) {
        return new Outbox(
                channel, arrears.computeIfAbsent(channel.eventLoop(), loop -> new Arrears(share)), stallSeconds);
    }
}
