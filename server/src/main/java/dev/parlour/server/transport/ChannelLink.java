package dev.parlour.server.transport;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.session.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufOutputStream;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A session's link over a Netty channel. */
final class ChannelLink implements Link {
    private static final Logger LOG = LoggerFactory.getLogger(ChannelLink.class);

    private final Channel channel;
    private final Heartbeat heartbeat;

    ChannelLink(Channel channel, Heartbeat heartbeat) {
        this.channel = channel;
        this.heartbeat = heartbeat;
    }

    /** A client that has left megabytes unread is dropped. It loses nothing, since the next update is whole. */
    @Override
    public void send(Outgoing message) {
        if (channel.isWritable()) {
            channel.writeAndFlush(new TextWebSocketFrame(encode(message)));
        } else {
            channel.close();
        }
    }

    private ByteBuf encode(Outgoing message) {
        try {
            return message.isShared() ? Unpooled.wrappedBuffer(message.bytes()) : write(message);
        } catch (RuntimeException e) {
            LOG.error("A game's view or event cannot be written as JSON", e);
            Refusal refusal = new Refusal(ErrorCode.INTERNAL, "The game has something to show that cannot be sent.");
            return write(Outgoing.of(refusal.toMessage(null), message.re()));
        }
    }

    private ByteBuf write(Outgoing message) {
        ByteBuf buffer = channel.alloc().ioBuffer(1024);
        try {
            Codec.encode(message.message(), message.re(), new ByteBufOutputStream(buffer));
            return buffer;
        } catch (RuntimeException e) {
            buffer.release();
            throw e;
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
