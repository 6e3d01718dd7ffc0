package dev.parlour.server.transport;

import dev.parlour.protocol.RequestReader;
import dev.parlour.server.limit.LimitOptions;
import dev.parlour.server.limit.Visit;
import dev.parlour.server.session.Services;
import dev.parlour.server.session.Session;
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

    private static final int LARGEST_HTTP_BODY = 8 << 10;

    private final ChannelGroup connections;
    private final Exposure exposure;
    private final Outboxes outboxes;
    private final Services services;
    private final Routes routes;
    private final int largestMessage;
    private final RequestReader reader;
    private final WebSocketServerProtocolConfig webSocket;

    Pipeline(ChannelGroup connections, Exposure exposure, Outboxes outboxes, Services services, Routes routes) {
        this.connections = connections;
        this.exposure = exposure;
        this.outboxes = outboxes;
        this.services = services;
        this.routes = routes;
        LimitOptions limits = services.limits().options();
        largestMessage = limits.largestMessage();
        reader = new RequestReader(limits.jsonDepth());
        webSocket = WebSocketServerProtocolConfig.newBuilder()
                .websocketPath(PATH)
                .checkStartsWith(true)
                .maxFramePayloadLength(largestMessage)
                .dropPongFrames(false)
                .closeOnProtocolViolation(false)
                .forceCloseTimeoutMillis(1_000)
                .sendCloseFrame(WebSocketCloseStatus.ENDPOINT_UNAVAILABLE)
                .build();
    }

    @Override
    protected void initChannel(Channel channel) {
        Visit visit = services.limits().arrive(ClientAddress.peer(channel), channel::close);
        channel.closeFuture().addListener(closed -> visit.end());
        if (!exposure.isProxy(channel) && !visit.count()) {
            channel.close();
            return;
        }
        connections.add(channel);
        Heartbeat heartbeat = new Heartbeat(services.time());
        exposure.secure(channel);
        Intake intake = new Intake(visit, largestMessage);
        Outbox outbox = outboxes.open(channel.pipeline().addLast(intake).context(intake));
        ChannelLink link = new ChannelLink(channel, heartbeat, services.metrics(), outbox);
        channel.pipeline()
                .addLast(new HttpServerCodec())
                .addLast(exposure.clientAddress())
                .addLast(new HttpServerKeepAliveHandler())
                .addLast(new HttpObjectAggregator(LARGEST_HTTP_BODY))
                .addLast(exposure.originCheck())
                .addLast(new ReadinessCheck(routes))
                .addLast(new HttpHandler(routes, visit))
                .addLast(new Pongs())
                .addLast(new WebSocketServerProtocolHandler(webSocket))
                .addLast(new WebSocketFrameAggregator(largestMessage))
                .addLast(heartbeat)
                .addLast(new SessionHandler(link, new Session(link, visit, services), intake, reader));
    }
}
