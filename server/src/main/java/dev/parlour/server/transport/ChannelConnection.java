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
        onEventLoop(() -> outbox.send(message));
    }

    @Override
    public void usePatches(boolean wanted) {
        outbox.usePatches(wanted);
    }

    @Override
    public void entered(String room) {
        onEventLoop(() -> outbox.entered(room));
    }

    @Override
    public void left(String room) {
        onEventLoop(() -> outbox.left(room));
    }

    private void onEventLoop(Runnable task) {
        if (channel.eventLoop().inEventLoop()) {
            task.run();
        } else if (channel.isActive()) {
            execute(task);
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
