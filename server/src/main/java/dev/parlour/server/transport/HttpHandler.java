package dev.parlour.server.transport;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.TrustedProxies;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.web.HttpRoutes;
import dev.parlour.server.web.QueryString;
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
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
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
        QueryStringDecoder uri = new QueryStringDecoder(request.uri());
        boolean readable = request.decoderResult().isSuccess();
        boolean upgrade = readable && uri.rawPath().equals(PipelineInitializer.PATH) && asksForWebSocket(headers);
        boolean allowed =
                connectionLimits.tryRequest(forwarded.orElse(peer)) && (!upgrade || connectionLimits.tryCount());
        if (upgrade && allowed) {
            connectionLimits.awaitHello();
            context.pipeline().remove(HttpServerKeepAliveHandler.class);

            context.fireChannelRead(request.retain());
            context.pipeline().remove(this);
            return;
        }
        HttpMethod method = request.method();
        String body = request.content().toString(StandardCharsets.UTF_8);

        // HTTP/1.0 has no chunks, so there a body of unknown length ends with the connection.
        boolean chunked = !request.protocolVersion().equals(HttpVersion.HTTP_1_0);
        context.channel().config().setAutoRead(false);
        previous = previous.thenCompose(
                        sent -> !allowed ? tooMany() : readable ? route(method, uri, headers, body) : unreadable())
                .exceptionally(HttpHandler::failed)
                .thenComposeAsync(answer -> respond(context, answer, readable, chunked), context.executor());
    }

    /** Returns a future that completes when the next response may follow. */
    private CompletableFuture<?> respond(
            ChannelHandlerContext context, WebResponse answer, boolean keepAlive, boolean chunked) {
        if (answer.parts() == null) {
            send(context, answer, keepAlive).addListener(sent -> connectionLimits.awaitRequest());
            return completedFuture(null);
        }
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(answer.status()));
        setHeaders(head, answer);
        HttpUtil.setTransferEncodingChunked(head, chunked);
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

    private CompletableFuture<WebResponse> route(
            HttpMethod method, QueryStringDecoder uri, HttpHeaders headers, String body) {
        boolean posted = method.equals(HttpMethod.POST) && uri.rawPath().startsWith("/api/admin/");
        if (!posted && !method.equals(HttpMethod.GET) && !method.equals(HttpMethod.HEAD)) {
            return completedFuture(WebResponse.problem(405, "method_not_allowed", "Only GET is served here."));
        }
        if (uri.rawPath().equals(PipelineInitializer.PATH)) {
            return completedFuture(WebResponse.problem(426, "upgrade_required", "Open this address as a WebSocket."));
        }
        try {
            List<String> path = Arrays.stream(uri.rawPath().split("/"))
                    .filter(segment -> !segment.isEmpty())
                    .map(segment -> new QueryStringDecoder(segment).path())
                    .toList();
            return answer(new WebRequest(
                    posted ? "POST" : "GET",
                    path,
                    new QueryString(uri.parameters()),
                    headers.get(HttpHeaderNames.ACCEPT_ENCODING, ""),
                    headers.get(HttpHeaderNames.IF_NONE_MATCH, ""),
                    headers.get(HttpHeaderNames.AUTHORIZATION, ""),
                    body));
        } catch (IllegalArgumentException badEscape) {
            return unreadable();
        }
    }

    private CompletableFuture<WebResponse> answer(WebRequest request) {
        if (!request.namesARoom()) {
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
                .set(HttpHeaderNames.ALLOW, "GET, HEAD")
                .set("x-content-type-options", "nosniff");
    }
}
