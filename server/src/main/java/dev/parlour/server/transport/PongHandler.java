package dev.parlour.server.transport;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import org.jspecify.annotations.Nullable;

/**
 * Answers pings. Netty would queue a pong for each without limit. Here a client that is not reading gets a pong only
 * for its newest ping, as section 5.5.3 of RFC 6455 allows.
 */
final class PongHandler extends SimpleChannelInboundHandler<PingWebSocketFrame> {
    private byte @Nullable [] unanswered;
    private boolean writing;

    @Override
    protected void channelRead0(ChannelHandlerContext context, PingWebSocketFrame ping) {
        unanswered = ByteBufUtil.getBytes(ping.content());
        answer(context);
    }

    private void answer(ChannelHandlerContext context) {
        if (writing || unanswered == null) {
            return;
        }
        PongWebSocketFrame pong = new PongWebSocketFrame(Unpooled.wrappedBuffer(unanswered));
        unanswered = null;
        writing = true;
        context.channel().writeAndFlush(pong).addListener(written -> {
            writing = false;
            answer(context);
        });
    }
}
