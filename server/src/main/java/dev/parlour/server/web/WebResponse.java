package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.Codec;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.schema.Problem;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP response.
 *
 * @param parts given in place of the body, where that is too long to hold in memory
 */
public record WebResponse(
        int status,
        Map<String, String> headers,
        ByteBuffer body,
        @Nullable Parts parts) {

    /**
     * A body that is made as it is sent.
     *
     * @param next supplies the next part, or nothing after the last
     * @param close runs once, when no more parts will be asked for
     */
    public record Parts(Supplier<CompletableFuture<Optional<ByteBuffer>>> next, Runnable close) {}

    public WebResponse(int status, String contentType, ByteBuffer body) {
        this(status, Map.of("content-type", contentType), body, null);
    }

    public WebResponse(int status, String contentType, String body) {
        this(status, contentType, ByteBuffer.wrap(body.getBytes(UTF_8)));
    }

    static WebResponse text(int status, String text) {
        return new WebResponse(status, "text/plain; charset=utf-8", text + "\n");
    }

    public static WebResponse json(Object value) {
        return new WebResponse(200, "application/json", Codec.write(value));
    }

    public static WebResponse problem(int status, String code, String message) {
        return new WebResponse(status, "application/json", Codec.write(new Problem(code, message)));
    }

    public static WebResponse problem(Refusal refusal) {
        int status = switch (refusal.code()) {
            case UNAVAILABLE, SERVER_FULL -> 503;
            case RATE_LIMITED -> 429;
            case UNKNOWN_GAME -> 404;
            default -> 400;
        };
        return problem(
                status, Codec.word(refusal.code()), refusal.toMessage(null).message());
    }

    public static WebResponse notFound(String message) {
        return problem(404, "not_found", message);
    }

    public WebResponse with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new WebResponse(status, more, body, parts);
    }

    /** Adds a request header to those that {@code Vary} names. */
    public WebResponse varyingBy(String header) {
        String others = headers.get("vary");
        return with("vary", others == null ? header : others + ", " + header);
    }

    /** Netty sends no body with this status. The body is kept so that Content-Length stays right. */
    WebResponse notModified() {
        return new WebResponse(304, headers, body, null);
    }
}
