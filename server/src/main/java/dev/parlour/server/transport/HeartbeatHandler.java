package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.time.TimeSource;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Pings the client, which keeps proxies from closing an idle game, measures the lag, and finds dead connections. */
final class HeartbeatHandler extends ChannelInboundHandlerAdapter {
    private static final long INTERVAL_SECONDS = 15;
    private static final int MAX_UNANSWERED_PINGS = 3;

    /** A client that sends data is known to be alive, so it is pinged only to keep its lag up to date. */
    private static final int MAX_SKIPPED_PINGS = 3;

    private final TimeSource time;
    private @Nullable Future<?> timer;
    private int unanswered;
    private int skipped;
    private boolean receivedData;
    private @Nullable Long pingedAt;
    private long lag;

    HeartbeatHandler(TimeSource time) {
        this.time = time;
    }

    long lag() {
        return lag;
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
            beat(context);
            timer = context.executor()
                    .scheduleWithFixedDelay(
                            FatalErrors.reporting(() -> beat(context)),
                            INTERVAL_SECONDS,
                            INTERVAL_SECONDS,
                            TimeUnit.SECONDS);
        }
        context.fireUserEventTriggered(event);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object frame) {
        unanswered = 0;
        if (frame instanceof PongWebSocketFrame pong) {
            pong.release();
            if (pingedAt != null) {
                lag = Math.max(0, time.millis() - pingedAt);
                pingedAt = null;
            }
        } else {
            receivedData = true;
            context.fireChannelRead(frame);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (timer != null) {
            timer.cancel(false);
        }
        context.fireChannelInactive();
    }

    private void beat(ChannelHandlerContext context) {
        if (!context.channel().config().isAutoRead()) {
            unanswered = 0; // The server has paused reading, so it would not have seen a pong.
        }
        boolean skip = receivedData && skipped < MAX_SKIPPED_PINGS;
        receivedData = false;
        skipped = skip ? skipped + 1 : 0;
        if (skip) {
            return;
        }
        if (unanswered++ >= MAX_UNANSWERED_PINGS) {
            context.close();
        } else {
            pingedAt = time.millis();
            context.writeAndFlush(new PingWebSocketFrame());
        }
    }
}
