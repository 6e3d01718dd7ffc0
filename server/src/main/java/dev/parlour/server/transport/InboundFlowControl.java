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
 * Lets a WebSocket's bytes through to the decoder a frame at a time, as the limits and the session allow. While it holds
 * any back the socket is not read, so the rest wait in the client's own buffers.
 */
final class InboundFlowControl extends ChannelDuplexHandler {
    private static final long BUDGET_POLL_MILLIS = 50;
    private static final WebSocketCloseStatus FLOOD =
            new WebSocketCloseStatus(WebSocketCloseStatus.POLICY_VIOLATION.code(), "Too many messages");

    /** The user event by which the session says whether it wants to be read to. */
    enum Demand {
        MORE,
        ENOUGH
    }

    private final ConnectionLimits connectionLimits;
    private final int largestMessage;
    private final Queue<ByteBuf> held = new ArrayDeque<>(2);
    private @Nullable ReadThrottle throttle;
    private ReadThrottle.@Nullable Lease lease;
    private FrameHeader frame = new FrameHeader();
    private long restOfFrame;
    private long messageBytes;
    private boolean wanted = true;
    private boolean waiting;
    private boolean passing;
    private boolean shut;

    InboundFlowControl(ConnectionLimits connectionLimits, int largestMessage) {
        this.connectionLimits = connectionLimits;
        this.largestMessage = largestMessage;
    }

    /** Takes over the budget of the message that is being delivered, and gives what returns it, if it has any. */
    @Nullable
    Runnable keepLease() {
        ReadThrottle.Lease kept = lease;
        lease = null;
        if (kept == null) {
            return null;
        }
        kept.deadline().cancel();
        return kept.giveBack();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (throttle == null && context.pipeline().get(WebSocketFrameDecoder.class) != null) {
            throttle = connectionLimits.throttle();
        }
        if (throttle == null || !(message instanceof ByteBuf bytes)) {
            context.fireChannelRead(message);
        } else if (shut) {
            bytes.release();
        } else {
            held.add(bytes);
            pass(context);
        }
    }

    /** Decoders ask for more whenever they have only part of something, even while reading is off. */
    @Override
    public void read(ChannelHandlerContext context) {
        if (isOpen()) {
            context.read();
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (!(event instanceof Demand demand)) {
            context.fireUserEventTriggered(event);
        } else if (wanted != (demand == Demand.MORE)) {
            wanted = !wanted;
            pass(context);
        }
    }

    /** What was said before closing still counts, as far as the limits let it through at once. */
    @Override
    public void channelInactive(ChannelHandlerContext context) {
        pass(context);
        shut = true;
        held.forEach(ByteBuf::release);
        held.clear();
        endLease();
        context.fireChannelInactive();
    }

    private boolean isOpen() {
        return wanted && !waiting && !shut;
    }

    private void pass(ChannelHandlerContext context) {
        if (passing || throttle == null) {
            return;
        }
        passing = true;
        while (!held.isEmpty()
                && !waiting
                && !shut
                && (wanted || !context.channel().isActive())) {
            passSome(context, throttle, held.element());
        }
        passing = false;
        context.channel().config().setAutoRead(isOpen());
    }

    private void passSome(ChannelHandlerContext context, ReadThrottle pace, ByteBuf bytes) {
        int count = frame.scan(bytes);
        if (count > 0 && frame.isComplete()) {
            admit(context, pace, count);
        }
        boolean flowing = frame.isComplete() && !waiting && !shut;
        if (flowing) {
            int payload = (int) Math.min(restOfFrame, bytes.readableBytes() - count);
            restOfFrame -= payload;
            count += payload;
        }
        context.fireChannelRead(count == bytes.readableBytes() ? held.remove() : bytes.readRetainedSlice(count));
        if (flowing && restOfFrame == 0) {
            if (frame.endsMessage()) {
                messageBytes = 0;
                endLease();
            }
            frame = new FrameHeader();
        }
    }

    private void admit(ChannelHandlerContext context, ReadThrottle pace, int scanned) {
        restOfFrame = frame.rest();
        messageBytes += frame.isControl() ? 0 : frame.length();
        if (messageBytes > largestMessage) {
            shut(context, WebSocketCloseStatus.MESSAGE_TOO_BIG);
        } else if (frame.isControl() && frame.length() > ReadThrottle.SMALL_MESSAGE) {
            shut(context, WebSocketCloseStatus.PROTOCOL_ERROR);
        } else {
            long wait = pace.frame(frame.length(), messageBytes > ReadThrottle.SMALL_MESSAGE);
            if (wait > 0 && pace.isFlood(wait, heldBytes() - scanned - restOfFrame)) {
                shut(context, FLOOD);
            } else {
                await(context, pace, wait);
            }
        }
    }

    /** Waits as long as the pace says, and then until a big message has its place in the budget. */
    private void await(ChannelHandlerContext context, ReadThrottle pace, long millis) {
        boolean big = messageBytes > ReadThrottle.SMALL_MESSAGE;
        if (millis == 0 && big && lease == null) {
            lease = pace.lease().orElse(null);
        }
        waiting = millis > 0 || (big && lease == null);
        if (waiting) {
            pace.resumeAfter(millis > 0 ? millis : BUDGET_POLL_MILLIS, context.executor(), () -> resume(context, pace));
        }
    }

    private void resume(ChannelHandlerContext context, ReadThrottle pace) {
        if (!shut) {
            await(context, pace, 0);
            pass(context);
            context.fireChannelReadComplete();
        }
    }

    private long heldBytes() {
        return held.stream().mapToLong(ByteBuf::readableBytes).sum();
    }

    private void endLease() {
        Runnable giveBack = keepLease();
        if (giveBack != null) {
            giveBack.run();
        }
    }

    private void shut(ChannelHandlerContext context, WebSocketCloseStatus why) {
        shut = true;
        context.channel().writeAndFlush(new CloseWebSocketFrame(why));
        context.channel().close();
    }
}
