package dev.parlour.server.transport;

import dev.parlour.protocol.RequestReader;
import dev.parlour.server.address.TrustedProxies;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.options.TimeoutOptions;
import dev.parlour.server.session.Session;
import dev.parlour.server.session.SessionServices;
import dev.parlour.server.web.HttpRoutes;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Sets up the handlers of a new connection, in the order in which incoming bytes pass them. */
final class PipelineInitializer extends ChannelInitializer<Channel> {
    static final String PATH = "/ws";

    private final ChannelGroup connections;
    private final @Nullable TlsCertificate tls;
    private final TrustedProxies proxies;
    private final OriginPolicy origins;
    private final TimeoutOptions timeouts;
    private final Map<EventLoop, OutboundBudget> outboundBudgets = new ConcurrentHashMap<>();
    private final SessionServices services;
    private final HttpRoutes routes;
    private final int largestMessage;
    private final RequestReader reader;
    private final WebSocketServerProtocolConfig webSocket;

    PipelineInitializer(
            ChannelGroup connections,
            ServeOptions options,
            InetAddress bind,
            SessionServices services,
            HttpRoutes routes)
            throws BadCertificateException {
        this.connections = connections;

        this.services = services;
        this.routes = routes;
        tls = TlsCertificate.load(options.network);
        proxies = new TrustedProxies(options.network.proxies);
        origins = new OriginPolicy(options.network.origins, bind.isLoopbackAddress() && tls == null);
        timeouts = options.timeouts;
        largestMessage = options.limits.largestMessage();
        reader = new RequestReader(options.limits.jsonDepth);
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
        InetAddress peer = channel.remoteAddress() instanceof InetSocketAddress socket
                ? socket.getAddress()
                : InetAddress.getLoopbackAddress();
        ConnectionLimits connectionLimits = services.limits().newConnection(peer, channel::close);
        channel.closeFuture().addListener(closed -> connectionLimits.onClosed());
        // A connection from a proxy is counted at its upgrade, when the address of the client is known.
        if (!proxies.contains(peer) && !connectionLimits.tryCount()) {
            channel.close();
            return;
        }
        connections.add(channel);
        HeartbeatHandler heartbeat = new HeartbeatHandler(services.time());
        if (tls != null) {
            channel.pipeline().addLast(tls.newHandler(channel.alloc()));
        }
        InboundFlowControl flowControl = new InboundFlowControl(connectionLimits, largestMessage);
        OutboundBudget budget = outboundBudgets.computeIfAbsent(
                channel.eventLoop(),
                loop -> new OutboundBudget(((long) timeouts.maxUnread << 20) / EventLoops.count()));
        Outbox outbox = new Outbox(channel, budget, timeouts.stall);
        ChannelConnection connection = new ChannelConnection(channel, heartbeat, services.metrics(), outbox);
        channel.pipeline()
                .addLast(flowControl)
                .addLast(new HttpServerCodec())
                .addLast(new HttpServerKeepAliveHandler())
                .addLast(new RequestAggregator())
                .addLast(new HttpHandler(routes, connectionLimits, peer, proxies, origins))
                .addLast(new PongHandler())
                .addLast(new WebSocketServerProtocolHandler(webSocket))
                .addLast(new WebSocketFrameAggregator(largestMessage))
                .addLast(heartbeat)
                .addLast(new SessionHandler(new Session(connection, connectionLimits, services), flowControl, reader));
    }
}
