package dev.parlour.server.transport;

import dev.parlour.server.address.Origin;
import dev.parlour.server.web.WebResponse;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.util.ReferenceCountUtil;
import java.util.List;

/** Keeps other sites' pages from opening the WebSocket in a visitor's browser. A program sends no origin, and passes. */
final class OriginCheck extends ChannelInboundHandlerAdapter {
    private final List<Origin> allowed;
    private final boolean local;

    /** A server is {@code local} if it speaks plain HTTP on loopback. */
    OriginCheck(List<Origin> allowed, boolean local) {
        this.allowed = allowed;
        this.local = local;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request
                && request.headers().contains(HttpHeaderNames.UPGRADE)
                && !accepts(request.headers(), ClientAddressHandler.isForwarded(context.channel()))) {
            ReferenceCountUtil.release(message);
            String advice = "Pages of this origin may not connect. The server needs --allow-origin, "
                    + "or --trusted-proxy if it is behind a proxy.";
            HttpHandler.send(context, WebResponse.problem(403, "forbidden_origin", advice), false);
        } else {
            context.fireChannelRead(message);
        }
    }

    private boolean accepts(HttpHeaders headers, boolean forwarded) {
        return headers.getAll(HttpHeaderNames.ORIGIN).stream()
                .allMatch(text -> allowed.contains(Origin.ANY)
                        || Origin.parse(text)
                                .filter(origin -> allowed.contains(origin) || isOwn(origin, headers, forwarded))
                                .isPresent());
    }

    /**
     * A stranger can point a name of theirs at 127.0.0.1, and then {@code Origin} and {@code Host} agree. So a local
     * server believes such a name only from a proxy, whose headers a page cannot add to a WebSocket.
     */
    private boolean isOwn(Origin origin, HttpHeaders headers, boolean forwarded) {
        String host = headers.get(HttpHeaderNames.HOST, "");
        if (forwarded) {
            return origin.matchesHost(headers.get("x-forwarded-host", host).split(",", -1)[0]);
        }
        return origin.matchesHost(host) && !(local && origin.needsDns());
    }
}
