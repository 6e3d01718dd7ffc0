package dev.parlour.cli.load;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.PatchDecoder;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.ssl.SslHandler;
import java.net.URI;
import java.security.NoSuchAlgorithmException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;

/** One player's WebSocket. Its callbacks run on its event loop, and stop once it is closed. */
final class LoadSocket extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private static final int LARGEST_MESSAGE = 16 << 20;
    private static final RequestId LAST = RequestId.of(1);
    private static final long LAST_ANSWER_SECONDS = 5;

    private final Consumer<ServerMessage> onMessage;
    private final Consumer<String> onLost;
    private final Channel channel;
    private final boolean patches;
    private final PatchDecoder decoder = new PatchDecoder();
    private boolean closed;

    /** Connects, and sends {@code hello}, which may ask for patches. */
    LoadSocket(
            URI address, EventLoop loop, boolean patches, Consumer<ServerMessage> onMessage, Consumer<String> onLost) {
        this.onMessage = onMessage;
        this.onLost = onLost;
        this.patches = patches;
        boolean secure = address.getScheme().equals("wss");
        int port = address.getPort() >= 0 ? address.getPort() : secure ? 443 : 80;
        ChannelFuture connecting = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel opened) throws NoSuchAlgorithmException {
                        if (secure) {
                            opened.pipeline().addLast(tls(address.getHost(), port));
                        }
                        opened.pipeline()
                                .addLast(new HttpClientCodec(), new HttpObjectAggregator(1 << 16))
                                .addLast(new WebSocketClientProtocolHandler(WebSocketClientProtocolConfig.newBuilder()
                                        .webSocketUri(address)
                                        .generateOriginHeader(false)
                                        .maxFramePayloadLength(LARGEST_MESSAGE)
                                        .build()))
                                .addLast(new WebSocketFrameAggregator(LARGEST_MESSAGE), LoadSocket.this);
                    }
                })
                .connect(address.getHost(), port);
        channel = connecting.channel();
        connecting.addListener(done -> {
            if (!done.isSuccess()) {
                loop.execute(() -> lose("cannot connect: " + done.cause().getMessage()));
            }
        });
    }

    private static SslHandler tls(String host, int port) throws NoSuchAlgorithmException {
        SSLEngine engine = SSLContext.getDefault().createSSLEngine(host, port);
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        return new SslHandler(engine);
    }

    void send(ClientMessage message) {
        channel.writeAndFlush(new TextWebSocketFrame(Codec.encode(message, null)));
    }

    /** Sends a last request, and closes once it is answered. A request sent just before a close may be dropped. */
    CompletableFuture<Void> closeAfter(ClientMessage last) {
        CompletableFuture<Void> gone = new CompletableFuture<>();
        if (closed || !channel.isActive()) {
            close();
            gone.complete(null);
            return gone;
        }
        closed = true;
        channel.writeAndFlush(new TextWebSocketFrame(Codec.encode(last, LAST)));
        Future<?> limit = channel.eventLoop().schedule(this::close, LAST_ANSWER_SECONDS, TimeUnit.SECONDS);
        channel.closeFuture().addListener(done -> {
            limit.cancel(false);
            gone.complete(null);
        });
        return gone;
    }

    void close() {
        closed = true;
        if (channel.isRegistered()) {
            channel.close();
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
            send(new ClientMessage.Hello(Codec.PROTOCOL, null, null, true, patches ? true : null));
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        if (!closed) {
            (patches ? decoder.decode(frame.text()) : Codec.decodeServer(frame.text()))
                    .map(Envelope::message)
                    .ifPresent(onMessage);
        } else if (Codec.decodeServer(frame.text())
                .map(Envelope::id)
                .filter(LAST::equals)
                .isPresent()) {
            close();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        lose("the server closed the connection");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        lose(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }

    private void lose(String why) {
        if (!closed) {
            close();
            onLost.accept(why);
        }
    }
}
