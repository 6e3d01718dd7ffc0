package dev.parlour.server.transport;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.session.ClientConnection;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;

/** A session's connection, as a Netty channel. */
final class ChannelConnection implements ClientConnection {
    private final Channel channel;
    private final HeartbeatHandler heartbeat;
    private final Metrics metrics;
    private final Outbox outbox;

    ChannelConnection(Channel channel, HeartbeatHandler heartbeat, Metrics metrics, Outbox outbox) {
        this.metrics = metrics;
        this.channel = channel;
        this.heartbeat = heartbeat;
        this.outbox = outbox;
    }

    @Override
    public void send(OutgoingMessage message) {
        ErrorCode refusal = message.label().refusal();
        if (refusal != null) {
            metrics.recordRefusal(refusal);
        }
        if (channel.eventLoop().inEventLoop()) {
            outbox.send(message);
        } else if (channel.isActive()) {
            execute(() -> outbox.send(message));
        }
    }

    @Override
    public void close() {
        channel.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.POLICY_VIOLATION));
        channel.close();
    }

    @Override
    public boolean isOpen() {
        return channel.isActive();
    }

    @Override
    public void setReading(boolean reading) {
        channel.pipeline().fireUserEventTriggered(new InboundFlowControl.Demand(reading));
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
