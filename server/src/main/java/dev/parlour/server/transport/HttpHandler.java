package dev.parlour.server.transport;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.TrustedProxies;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.web.HttpRoutes;
import dev.parlour.server.web.WebRequest;
import dev.parlour.server.web.WebResponse;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers HTTP requests from the routes. At a WebSocket upgrade it removes itself from the pipeline. */
final class HttpHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(HttpHandler.class);

    private final HttpRoutes routes;
    private final ConnectionLimits connectionLimits;
    private final InetAddress peer;
    private final TrustedProxies proxies;
    private final OriginPolicy origins;
    private final CorsPolicy cors;

    /** HTTP requires responses in the order of their requests, so each waits for the one before. */
    private CompletableFuture<?> previous = completedFuture(null);

    HttpHandler(
            HttpRoutes routes,
            ConnectionLimits connectionLimits,
            InetAddress peer,
            TrustedProxies proxies,
            OriginPolicy origins) {
        this.connectionLimits = connectionLimits;
        this.routes = routes;
        this.peer = peer;
        this.proxies = proxies;
        this.origins = origins;
        this.cors = new CorsPolicy(origins.allowed());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        HttpHeaders headers = request.headers();
        // A proxy may send many clients' requests over one connection, so each request has its own address.
        Optional<InetAddress> forwarded = proxies.client(peer, headers.getAll("x-forwarded-for"));
        Optional<WebResponse> refusal = upgradeRefusal(headers, forwarded.isPresent());
        if (refusal.isPresent()) {
            send(context, refusal.get(), false);
            return;
        }
        ReceivedRequest received = new ReceivedRequest(request);
        boolean upgrade = received.isForWebSocketPath() && asksForWebSocket(headers);
        boolean allowed =
                connectionLimits.tryRequest(forwarded.orElse(peer)) && (!upgrade || connectionLimits.tryCount());
        if (upgrade && allowed) {
            connectionLimits.awaitHello();
            context.pipeline().remove(HttpServerKeepAliveHandler.class);

            context.fireChannelRead(request.retain());
            context.pipeline().remove(this);
            return;
        }
        context.channel().config().setAutoRead(false);
        previous = previous.thenCompose(sent -> allowed ? route(received) : tooMany())
                .exceptionally(HttpHandler::failed)
                .thenApply(answer -> received.isShareable() ? cors.share(answer, headers) : answer)
                .thenComposeAsync(answer -> respond(context, answer, received), context.executor());
    }

    /** Returns a future that completes when the next response may follow. */
    private CompletableFuture<?> respond(ChannelHandlerContext context, WebResponse answer, ReceivedRequest request) {
        if (answer.parts() == null) {
            send(context, answer, request.keepAlive).addListener(sent -> connectionLimits.awaitRequest());
            return completedFuture(null);
        }
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(answer.status()));
        setHeaders(head, answer);
        HttpUtil.setTransferEncodingChunked(head, request.takesChunks);
        return StreamedResponse.send(context, head, answer.parts()).thenRun(() -> {
            context.channel().config().setAutoRead(true);
            connectionLimits.awaitRequest();
        });
    }

    /** Refuses a foreign origin, or any WebSocket on a node that is not ready, while a proxy can still try another. */
    private Optional<WebResponse> upgradeRefusal(HttpHeaders headers, boolean forwarded) {
        if (headers.contains(HttpHeaderNames.UPGRADE) && !origins.accepts(headers, forwarded)) {
            String advice = "Pages of this origin may not connect. The server needs --allow-origin, "
                    + "or --trusted-proxy if it is behind a proxy.";
            return Optional.of(WebResponse.problem(403, "forbidden_origin", advice));
        }
        return asksForWebSocket(headers) ? routes.webSocketRefusal() : Optional.empty();
    }

    private static boolean asksForWebSocket(HttpHeaders headers) {
        return headers.containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true);
    }

    private CompletableFuture<WebResponse> route(ReceivedRequest request) {
        if (request.tooLarge) {
            String limit = "A request's body may have at most " + WebRequest.LARGEST_BODY + " bytes.";
            return completedFuture(WebResponse.problem(413, "too_large", limit));
        }
        if (CorsPolicy.isPreflight(request.method, request.headers) && request.isShareable()) {
            return completedFuture(cors.preflight(request.headers));
        }
        return request.decode().map(this::answer).orElseGet(HttpHandler::unreadable);
    }

    private CompletableFuture<WebResponse> answer(WebRequest request) {
        if (!request.namesACode()) {
            return routes.answer(request, connectionLimits.address());
        }
        Runnable chargeWrongGuess = connectionLimits.admitCodeGuess();
        return routes.answer(request, connectionLimits.address()).thenApply(answer -> {
            if (answer.status() == HttpResponseStatus.NOT_FOUND.code()) {
                chargeWrongGuess.run();
            }
            return answer;
        });
    }

    private static CompletableFuture<WebResponse> tooMany() {
        return CompletableFuture.failedFuture(new Refusal(
                ErrorCode.RATE_LIMITED, "Your address has too many requests or connections. Try again shortly."));
    }

    private static CompletableFuture<WebResponse> unreadable() {
        return completedFuture(WebResponse.problem(400, "bad_request", "This request cannot be read."));
    }

    private static WebResponse failed(Throwable failure) {
        if (Refusal.unwrap(failure) instanceof Refusal refusal) {
            return WebResponse.problem(refusal);
        }
        LOG.error("An HTTP request failed", failure);
        return WebResponse.problem(500, "internal", "The server went wrong, and has logged it.");
    }

    private static ChannelFuture send(ChannelHandlerContext context, WebResponse answer, boolean keepAlive) {
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(answer.status()),
                Unpooled.wrappedBuffer(answer.body()));
        setHeaders(response, answer);
        HttpUtil.setContentLength(response, response.content().readableBytes());
        HttpUtil.setKeepAlive(response, keepAlive);
        return context.writeAndFlush(response)
                .addListener(sent -> context.channel().config().setAutoRead(true));
    }

    private static void setHeaders(HttpResponse response, WebResponse answer) {
        answer.headers().forEach(response.headers()::set);
        response.headers()
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_CACHE)
                .set("x-content-type-options", "nosniff");
    }
}
