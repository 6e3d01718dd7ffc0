package dev.parlour.server.transport;

import dev.parlour.protocol.RequestReader;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.session.Session;
import dev.parlour.server.session.SessionServices;
import dev.parlour.server.web.HttpRoutes;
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
final class PipelineInitializer extends ChannelInitializer<Channel> {
    static final String PATH = "/ws";

    private static final int LARGEST_HTTP_BODY = 8 << 10;

    private final ChannelGroup connections;
    private final NetworkSettings network;
    private final OutboxFactory outboxes;
    private final SessionServices services;
    private final HttpRoutes routes;
    private final int largestMessage;
    private final RequestReader reader;
    private final WebSocketServerProtocolConfig webSocket;

    PipelineInitializer(
            ChannelGroup connections,
            NetworkSettings network,
            OutboxFactory outboxes,
            SessionServices services,
            HttpRoutes routes) {
        this.connections = connections;
        this.network = network;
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
        ConnectionLimits connectionLimits =
                services.limits().newConnection(ClientAddressHandler.peer(channel), channel::close);
        channel.closeFuture().addListener(closed -> connectionLimits.onClosed());
        if (!network.isProxy(channel) && !connectionLimits.tryCount()) {
            channel.close();
            return;
        }
        connections.add(channel);
        HeartbeatHandler heartbeat = new HeartbeatHandler(services.time());
        network.secure(channel);
        InboundFlowControl flowControl = new InboundFlowControl(connectionLimits, largestMessage);
        Outbox outbox = outboxes.open(channel.pipeline().addLast(flowControl).context(flowControl));
        ChannelConnection connection = new ChannelConnection(channel, heartbeat, services.metrics(), outbox);
        channel.pipeline()
                .addLast(new HttpServerCodec())
                .addLast(network.clientAddress())
                .addLast(new HttpServerKeepAliveHandler())
                .addLast(new HttpObjectAggregator(LARGEST_HTTP_BODY))
                .addLast(network.originCheck())
                .addLast(new ReadinessCheck(routes))
                .addLast(new HttpHandler(routes, connectionLimits))
                .addLast(new PongHandler())
                .addLast(new WebSocketServerProtocolHandler(webSocket))
                .addLast(new WebSocketFrameAggregator(largestMessage))
                .addLast(heartbeat)
                .addLast(new SessionHandler(
                        connection, new Session(connection, connectionLimits, services), flowControl, reader));
    }
}
