package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.OutgoingMessage;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The outgoing messages of one connection. Netty is handed one at a time. Until the socket has taken it, the rest wait
 * here, where they can be skipped and counted. Every method runs on the connection's event loop.
 */
final class Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MAX_UNREAD_BYTES = 8 << 20;

    private final Channel channel;
    private final OutboundBudget budget;
    private final long stallSeconds;

    /** Null while the client keeps up, as nearly all do. */
    private @Nullable PendingMessages pending;

    /** Null unless the client has asked for patches. */
    private @Nullable PatchEncoder patches;

    private int inFlight;

    Outbox(Channel channel, OutboundBudget budget, long stallSeconds) {
        this.channel = channel;
        this.budget = budget;
        this.stallSeconds = stallSeconds;
        channel.closeFuture().addListener(closed -> usePatches(false));
    }

    void usePatches(boolean wanted) {
        if (wanted && patches == null) {
            patches = new PatchEncoder(budget);
        } else if (!wanted && patches != null) {
            patches.close();
            patches = null;
        }
    }

    void entered(String room) {
        if (patches != null) {
            patches.entered(room);
        }
    }

    void left(String room) {
        if (patches != null) {
            patches.left(room);
        }
    }

    void send(OutgoingMessage message) {
        if (!channel.isActive()) {
            return;
        }
        try {
            writeOrQueue(message);
        } catch (RuntimeException e) {
            LOG.error("A game's view or event cannot be written as JSON", e);
            dropBase(message);
            writeOrQueue(message.encodingFailure());
        }
    }

    /** Resets the connection, since a close frame would only be queued. The client can reconnect and lose nothing. */
    void drop() {
        if (channel.isActive()) {
            LOG.debug("Dropping a client that does not read");
            channel.config().setOption(ChannelOption.SO_LINGER, 0);
            channel.pipeline().firstContext().close();
        }
    }

    private void writeOrQueue(OutgoingMessage message) {
        if (pending == null) {
            write(encode(message));
        } else {
            dropBase(message); // An update that waits may be skipped, so neither it nor the next can be a patch.
            pending.add(
                    message.bytes(), message.label().updateOf(), message.label().answer());
            enforceLimits(pending);
        }
    }

    private void dropBase(OutgoingMessage message) {
        String room = message.label().updateOf();
        if (patches != null && room != null) {
            patches.dropBase(room);
        }
    }

    private ByteBuf encode(OutgoingMessage message) {
        String room = message.label().updateOf();
        byte[] patch = patches == null || room == null ? null : patches.encode(room, message);
        return Unpooled.wrappedBuffer(patch != null ? patch : message.bytes());
    }

    /** Says whether the socket took the message at once. */
    private boolean write(ByteBuf text) {
        inFlight = text.capacity();
        ChannelFuture written = channel.writeAndFlush(new TextWebSocketFrame(text));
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
            if (!write(Unpooled.wrappedBuffer(queue.take()))) {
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
