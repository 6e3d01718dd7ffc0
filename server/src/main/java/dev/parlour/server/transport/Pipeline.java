package dev.parlour.server.transport;

import dev.parlour.server.session.Services;
import dev.parlour.server.web.Routes;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.group.ChannelGroup;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;

/** The handlers of a connection, in the order in which bytes meet them. */
final class Pipeline extends ChannelInitializer<Channel> {
    static final String PATH = "/ws";

    private static final int LARGEST_MESSAGE = 2 << 20;
    private static final int LARGEST_HTTP_BODY = 8 << 10;

    private static final WebSocketServerProtocolConfig WEB_SOCKET = WebSocketServerProtocolConfig.newBuilder()
            .websocketPath(PATH)
            .checkStartsWith(true)
            .maxFramePayloadLength(LARGEST_MESSAGE)
            .dropPongFrames(false)
            .forceCloseTimeoutMillis(1_000)
            .sendCloseFrame(WebSocketCloseStatus.ENDPOINT_UNAVAILABLE)
            .build();

    private final ChannelGroup connections;
    private final Exposure exposure;
    private final Outboxes outboxes;
    private final Services services;
    private final Routes routes;

    Pipeline(ChannelGroup connections, Exposure exposure, Outboxes outboxes, Services services, Routes routes) {
        this.connections = connections;
        this.exposure = exposure;
        this.outboxes = outboxes;
        this.services = services;
        this.routes = routes;
    }

    @Override
    protected void initChannel(Channel channel) {
        connections.add(channel);
        Heartbeat heartbeat = new Heartbeat(services.time());
        exposure.secure(channel);
        channel.pipeline()
                .addLast(new HttpServerCodec())
                .addLast(exposure.clientAddress())
                .addLast(new HttpServerKeepAliveHandler())
                .addLast(new HttpObjectAggregator(LARGEST_HTTP_BODY))
                .addLast(exposure.originCheck())
                .addLast(new HttpHandler(routes))
                .addLast(new Pongs())
                .addLast(new WebSocketServerProtocolHandler(WEB_SOCKET))
                .addLast(new WebSocketFrameAggregator(LARGEST_MESSAGE))
                .addLast(heartbeat)
                .addLast(new SessionHandler(
                        new ChannelLink(channel, heartbeat, services.metrics(), outboxes.open(channel)), services));
    }
}
