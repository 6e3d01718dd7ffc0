package dev.parlour.server.transport;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.RequestReader;
import dev.parlour.server.session.Session;
import io.netty.buffer.ByteBufInputStream;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decodes whole WebSocket messages for the connection's session. */
final class SessionHandler extends SimpleChannelInboundHandler<WebSocketFrame> {
    private static final Logger LOG = LoggerFactory.getLogger(SessionHandler.class);

    enum Signal {
        RESTARTING
    }

    private final Session session;
    private final InboundFlowControl flowControl;
    private final RequestReader reader;
    private boolean open;

    SessionHandler(Session session, InboundFlowControl flowControl, RequestReader reader) {
        this.session = session;
        this.flowControl = flowControl;
        this.reader = reader;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        deliver(frame);
        Runnable release = flowControl.takeLease();
        if (release != null) {
            session.whenAnswered(release); // The parsed message takes memory until it is answered.
        }
    }

    private void deliver(WebSocketFrame frame) {
        if (!(frame instanceof TextWebSocketFrame)) {
            session.reject("Send JSON in text frames, not binary ones.", null);
            return;
        }
        try {
            session.receive(reader.read(new ByteBufInputStream(frame.content())));
        } catch (BadJsonException e) {
            session.reject(e);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        open |= event instanceof WebSocketServerProtocolHandler.HandshakeComplete;
        if (open && event == Signal.RESTARTING) {
            session.announceRestart();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        session.close();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            context.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.MESSAGE_TOO_BIG));
        } else if (cause instanceof CorruptedWebSocketFrameException broken) {
            context.writeAndFlush(new CloseWebSocketFrame(broken.closeStatus()));
        } else if (!(cause instanceof IOException
                || cause instanceof DecoderException
                || cause instanceof PrematureChannelClosureException)) {
            LOG.error("A connection failed", cause);
        }
        context.close();
    }
}
