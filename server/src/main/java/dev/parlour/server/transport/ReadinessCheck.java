package dev.parlour.server.transport;

import dev.parlour.server.web.HttpRoutes;
import dev.parlour.server.web.WebResponse;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.util.ReferenceCountUtil;
import java.util.Optional;

/** Refuses the WebSocket on a node that cannot serve players. Before the upgrade, a proxy can still try another node. */
final class ReadinessCheck extends ChannelInboundHandlerAdapter {
    private final HttpRoutes routes;

    ReadinessCheck(HttpRoutes routes) {
        this.routes = routes;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        boolean upgrade = message instanceof HttpRequest request
                && request.headers().containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true);
        Optional<WebResponse> refusal = upgrade ? routes.webSocketRefusal() : Optional.empty();
        if (refusal.isPresent()) {
            ReferenceCountUtil.release(message);
            HttpHandler.send(context, refusal.get(), false);
        } else {
            context.fireChannelRead(message);
        }
    }
}
