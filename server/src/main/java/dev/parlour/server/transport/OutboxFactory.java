package dev.parlour.server.transport;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each connection its outbox, and each loop an equal share of the memory that unread messages may take. */
public final class OutboxFactory {
    private final Map<EventLoop, OutboundBudget> budgets = new ConcurrentHashMap<>();
    private final long share;
    private final long stallSeconds;

    public OutboxFactory(long mostUnread, long stallSeconds) {
        this.share = mostUnread / EventLoops.count();
        this.stallSeconds = stallSeconds;
    }

    Outbox open(ChannelHandlerContext mouth) {
        return new Outbox(
                mouth,
                budgets.computeIfAbsent(mouth.channel().eventLoop(), loop -> new OutboundBudget(share)),
                stallSeconds);
    }
}
