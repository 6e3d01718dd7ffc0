package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.OutgoingMessage;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What one connection is sent. Netty is handed one message at a time; while the socket has not taken it, the rest wait
 * here, where they can be skipped and counted. All of it runs on the connection's loop.
 */
final class Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MAX_UNREAD_BYTES = 8 << 20;

    private final ChannelHandlerContext mouth;
    private final Channel channel;
    private final OutboundBudget budget;
    private final long stallSeconds;

    /** Null while the client keeps up, as nearly all do. */
    private @Nullable PendingMessages pending;

    private int inFlight;

    /** Makes an outbox that writes whole frames from {@code mouth}, a place in the pipeline past the WebSocket's handlers. */
    Outbox(ChannelHandlerContext mouth, OutboundBudget budget, long stallSeconds) {
        this.mouth = mouth;
        this.channel = mouth.channel();
        this.budget = budget;
        this.stallSeconds = stallSeconds;
    }

    void send(OutgoingMessage message) {
        if (!channel.isActive()) {
            return;
        }
        try {
            writeOrQueue(message);
        } catch (RuntimeException e) {
            LOG.error("A game's view or event cannot be written as JSON", e);
            writeOrQueue(message.encodingFailure());
        }
    }

    /** Resets the connection, since a close frame would only join the queue. The client loses nothing by coming back. */
    void drop() {
        if (channel.isActive()) {
            LOG.debug("Dropping a client that does not read");
            channel.config().setOption(ChannelOption.SO_LINGER, 0);
            channel.pipeline().firstContext().close();
        }
    }

    private void writeOrQueue(OutgoingMessage message) {
        if (pending == null) {
            write(
                    message.isShared()
                            ? TextFrameWriter.wrap(message.bytes(), mouth.alloc())
                            : TextFrameWriter.encode(message, mouth.alloc()));
        } else {
            pending.add(
                    message.bytes(), message.label().updateOf(), message.label().answer());
            enforceLimits(pending);
        }
    }

    /** Says whether the socket took the message at once. */
    private boolean write(ByteBuf frame) {
        inFlight = frame.capacity();
        ChannelFuture written = mouth.writeAndFlush(frame);
        if (written.isDone()) {
            return true;
        }
        PendingMessages queue = pending == null ? new PendingMessages() : pending;
        pending = queue;
        Future<?> stall =
                channel.eventLoop().schedule(FatalErrors.reporting(this::drop), stallSeconds, TimeUnit.SECONDS);
        written.addListener(done -> {
            stall.cancel(false);
            catchUp(queue);
        });
        enforceLimits(queue);
        return false;
    }

    private void catchUp(PendingMessages queue) {
        budget.remove(this);
        while (channel.isActive() && !queue.isEmpty()) {
            if (!write(TextFrameWriter.wrap(queue.take(), mouth.alloc()))) {
                return;
            }
        }
        pending = null;
    }

    private void enforceLimits(PendingMessages queue) {
        if (queue.bytes() > MAX_UNREAD_BYTES) {
            drop();
        } else {
            budget.update(this, inFlight + queue.bytes());
        }
    }
}
