package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.server.web.QueryString;
import dev.parlour.server.web.WebRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A copy of an HTTP request, which outlives Netty's buffers while the request waits for its turn. */
final class ReceivedRequest {
    final HttpMethod method;
    final HttpHeaders headers;
    final boolean tooLarge;

    /** Whether the next request can be found after this one. */
    final boolean keepAlive;

    /** HTTP/1.0 has no chunks, so there a body of unknown length ends with the connection. */
    final boolean takesChunks;

    private final boolean readable;
    private final QueryStringDecoder uri;
    private final String body;

    ReceivedRequest(FullHttpRequest request) {
        method = request.method();
        headers = request.headers();
        readable = request.decoderResult().isSuccess();
        tooLarge = RequestAggregator.isTooLarge(request);

        // To close on a client that is still sending could lose the response. One that asked first sends no body.
        keepAlive = readable || (tooLarge && !HttpUtil.is100ContinueExpected(request));
        takesChunks = !request.protocolVersion().equals(HttpVersion.HTTP_1_0);
        uri = new QueryStringDecoder(request.uri());
        String text = request.content().toString(UTF_8);
        body = text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    boolean isForWebSocketPath() {
        return readable && uri.rawPath().equals(PipelineInitializer.PATH);
    }

    /** Says whether other sites may be allowed to read the response, which may be an error. */
    boolean isShareable() {
        return path().filter(CorsPolicy::covers).isPresent();
    }

    /** Gives the request as routes take it, unless it is malformed. */
    Optional<WebRequest> decode() {
        try {
            return path().filter(path -> readable)
                    .map(path -> new WebRequest(
                            method.equals(HttpMethod.HEAD) ? "GET" : method.name(),
                            path,
                            new QueryString(uri.parameters()),
                            headers.get(HttpHeaderNames.ACCEPT_ENCODING, ""),
                            headers.get(HttpHeaderNames.IF_NONE_MATCH, ""),
                            headers.get(HttpHeaderNames.AUTHORIZATION, ""),
                            body));
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }

    private Optional<List<String>> path() {
        try {
            return Optional.of(Arrays.stream(uri.rawPath().split("/"))
                    .filter(segment -> !segment.isEmpty())
                    .map(segment -> new QueryStringDecoder(segment).path())
                    .toList());
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }
}
