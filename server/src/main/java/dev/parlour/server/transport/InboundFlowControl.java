package dev.parlour.server.transport;

import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.limit.ReadThrottle;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Applies back-pressure. It forwards a WebSocket's bytes to Netty's decoder one frame at a time, as the rate limits and
 * the session allow, and stops reading the socket while it holds any back.
 *
 * <p>It precedes the decoder because the {@code --byte-budget} limit must hold before a payload is buffered. Otherwise
 * every connection could pin {@code --max-message} of memory with a frame that it never finishes.
 */
final class InboundFlowControl extends ChannelDuplexHandler {
    private static final long BUDGET_POLL_MILLIS = 50;
    private static final WebSocketCloseStatus FLOOD =
            new WebSocketCloseStatus(WebSocketCloseStatus.POLICY_VIOLATION.code(), "Too many messages");

    /** The user event by which the session pauses and resumes reading. */
    record Demand(boolean reading) {}

    private final ConnectionLimits connectionLimits;
    private final int largestMessage;
    private final Queue<ByteBuf> buffered = new ArrayDeque<>(2);
    private @Nullable ReadThrottle throttle;
    private ReadThrottle.@Nullable Lease lease;
    private FrameHeader frame = new FrameHeader();
    private long restOfFrame;
    private long messageBytes;
    private boolean reading = true;
    private boolean waiting;
    private boolean forwarding;
    private boolean closed;

    InboundFlowControl(ConnectionLimits connectionLimits, int largestMessage) {
        this.connectionLimits = connectionLimits;
        this.largestMessage = largestMessage;
    }

    /** Hands the caller the current message's lease on the byte budget, if any, as a task that releases it. */
    @Nullable
    Runnable takeLease() {
        ReadThrottle.Lease kept = lease;
        lease = null;
        if (kept == null) {
            return null;
        }
        kept.deadline().cancel();
        return kept.release();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (throttle == null && context.pipeline().get(WebSocketFrameDecoder.class) != null) {
            throttle = connectionLimits.newThrottle();
        }
        if (throttle == null || !(message instanceof ByteBuf bytes)) {
            context.fireChannelRead(message);
        } else if (closed) {
            bytes.release();
        } else {
            buffered.add(bytes);
            forward(context);
        }
    }

    /** Drops the reads that a decoder requests for an incomplete frame while reading is paused. */
    @Override
    public void read(ChannelHandlerContext context) {
        if (wantsInput()) {
            context.read();
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (!(event instanceof Demand demand)) {
            context.fireUserEventTriggered(event);
        } else if (reading != demand.reading()) {
            reading = demand.reading();
            forward(context);
        }
    }

    /** Messages sent before the close are still delivered, as far as the limits allow without a wait. */
    @Override
    public void channelInactive(ChannelHandlerContext context) {
        forward(context);
        closed = true;
        buffered.forEach(ByteBuf::release);
        buffered.clear();
        releaseLease();
        context.fireChannelInactive();
    }

    private boolean wantsInput() {
        return reading && !waiting && !closed;
    }

    private void forward(ChannelHandlerContext context) {
        if (forwarding || throttle == null) {
            return;
        }
        forwarding = true;
        while (!buffered.isEmpty()
                && !waiting
                && !closed
                && (reading || !context.channel().isActive())) {
            forwardSome(context, throttle, buffered.element());
        }
        forwarding = false;
        context.channel().config().setAutoRead(wantsInput());
    }

    private void forwardSome(ChannelHandlerContext context, ReadThrottle throttle, ByteBuf bytes) {
        int count = frame.scan(bytes);
        if (count > 0 && frame.isComplete()) {
            admit(context, throttle, count);
        }
        boolean flowing = frame.isComplete() && !waiting && !closed;
        if (flowing) {
            int payload = (int) Math.min(restOfFrame, bytes.readableBytes() - count);
            restOfFrame -= payload;
            count += payload;
        }
        context.fireChannelRead(count == bytes.readableBytes() ? buffered.remove() : bytes.readRetainedSlice(count));
        if (flowing && restOfFrame == 0) {
            if (frame.endsMessage()) {
                messageBytes = 0;
                releaseLease();
            }
            frame = new FrameHeader();
        }
    }

    private void admit(ChannelHandlerContext context, ReadThrottle throttle, int scanned) {
        restOfFrame = frame.rest();
        messageBytes += frame.isControl() ? 0 : frame.length();
        if (messageBytes > largestMessage) {
            close(context, WebSocketCloseStatus.MESSAGE_TOO_BIG);
        } else if (frame.isControl() && frame.length() > ReadThrottle.SMALL_MESSAGE) {
            close(context, WebSocketCloseStatus.PROTOCOL_ERROR);
        } else {
            long wait = throttle.chargeFrame(frame.length(), messageBytes > ReadThrottle.SMALL_MESSAGE);
            if (wait > 0 && throttle.isFlood(wait, bufferedBytes() - scanned - restOfFrame)) {
                close(context, FLOOD);
            } else {
                await(context, throttle, wait);
            }
        }
    }

    /** Pauses for the throttle's delay, and then until a big message has a lease on the byte budget. */
    private void await(ChannelHandlerContext context, ReadThrottle throttle, long millis) {
        boolean big = messageBytes > ReadThrottle.SMALL_MESSAGE;
        if (millis == 0 && big && lease == null) {
            lease = throttle.tryLease().orElse(null);
        }
        waiting = millis > 0 || (big && lease == null);
        if (waiting) {
            throttle.resumeAfter(
                    millis > 0 ? millis : BUDGET_POLL_MILLIS, context.executor(), () -> resume(context, throttle));
        }
    }

    private void resume(ChannelHandlerContext context, ReadThrottle throttle) {
        if (!closed) {
            await(context, throttle, 0);
            forward(context);
            context.fireChannelReadComplete();
        }
    }

    private long bufferedBytes() {
        return buffered.stream().mapToLong(ByteBuf::readableBytes).sum();
    }

    private void releaseLease() {
        Runnable release = takeLease();
        if (release != null) {
            release.run();
        }
    }

    private void close(ChannelHandlerContext context, WebSocketCloseStatus why) {
        closed = true;
        context.channel().writeAndFlush(new CloseWebSocketFrame(why));
        context.channel().close();
    }
}
