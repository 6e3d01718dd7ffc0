package dev.parlour.server.transport;

import dev.parlour.server.Server;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import org.junit.platform.commons.support.ReflectionSupport;

/** Sends each message back, from where the session would have taken it. */
final class EchoHandler extends SimpleChannelInboundHandler<WebSocketFrame> {
    /** Starts a real server whose connections echo. It uses reflection, so that the product needs no echo mode. */
    static Server server() throws Exception {
        Server server = Server.start("--memory", "--port", "0", "--no-rate-limits");
        Channel socket = (Channel) field(field(server, "listener"), "socket");
        socket.pipeline().addFirst(new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object accepted) {
                ((Channel) accepted).pipeline().addLast(new Installer());
                context.fireChannelRead(accepted);
            }
        });
        return server;
    }

    private static Object field(Object owner, String name) throws Exception {
        return ReflectionSupport.tryToReadFieldValue(owner.getClass().getDeclaredField(name), owner)
                .get();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        context.writeAndFlush(frame.retain());
    }

    private static final class Installer extends ChannelInboundHandlerAdapter {
        @Override
        public void channelActive(ChannelHandlerContext context) {
            String session = context.pipeline().context(SessionHandler.class).name();
            context.pipeline().addBefore(session, "echo", new EchoHandler());
            context.fireChannelActive();
            context.pipeline().remove(this);
        }
    }
}
