package dev.parlour.server.transport;

import dev.parlour.server.room.Outgoing;
import dev.parlour.server.session.Link;
import io.netty.channel.Channel;

/** A session's link over a Netty channel. */
final class ChannelLink implements Link {
    private final Channel channel;
    private final Heartbeat heartbeat;
    private final Outbox outbox;

    ChannelLink(Channel channel, Heartbeat heartbeat, Outbox outbox) {
        this.channel = channel;
        this.heartbeat = heartbeat;
        this.outbox = outbox;
    }

    @Override
    public void send(Outgoing message) {
        if (channel.eventLoop().inEventLoop()) {
            outbox.send(message);
        } else if (channel.isActive()) {
            execute(() -> outbox.send(message));
        }
    }

    @Override
    public void reading(boolean wanted) {
        channel.config().setAutoRead(wanted);
    }

    @Override
    public long lag() {
        return heartbeat.lag();
    }

    @Override
    public void execute(Runnable task) {
        channel.eventLoop().execute(task);
    }
}
