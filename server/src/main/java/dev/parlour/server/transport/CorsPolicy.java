package dev.parlour.server.transport;

import dev.parlour.server.address.Origin;
import dev.parlour.server.web.WebResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides which responses the pages of other sites may read. Netty's own {@code CorsHandler} cannot tell one path from
 * another, and answers a preflight ahead of the responses that are still due.
 *
 * @param allowed the origins that the operator has named
 */
record CorsPolicy(List<Origin> allowed) {
    private static final Set<String> SHARED_ROOTS = Set.of("api", "assets", "healthz", "readyz");

    /** Says whether a path, as decoded segments, is one that other sites may be allowed to read. */
    static boolean covers(List<String> path) {
        return !path.isEmpty()
                && SHARED_ROOTS.contains(path.get(0))
                && !String.join("/", path).toLowerCase(Locale.ROOT).startsWith("api/admin");
    }

    static boolean isPreflight(HttpMethod method, HttpHeaders request) {
        return method.equals(HttpMethod.OPTIONS)
                && request.contains(HttpHeaderNames.ORIGIN)
                && request.contains(HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD);
    }

    /** Answers a preflight for a covered path. */
    WebResponse preflight(HttpHeaders request) {
        if (reader(request).isEmpty()) {
            return WebResponse.problem(
                    403,
                    "forbidden_origin",
                    "Pages of this origin may not read this. The server needs --allow-origin.");
        }
        // The wildcard does not include Authorization, which some sites add to every request. Public routes ignore it.
        Map<String, String> headers = Map.of(
                "access-control-allow-methods", "GET, HEAD",
                "access-control-allow-headers", "*, authorization",
                "access-control-max-age", "600");
        return new WebResponse(204, headers, ByteBuffer.allocate(0), null);
    }

    /** Adds the CORS headers to the response for a covered path. */
    WebResponse share(WebResponse response, HttpHeaders request) {
        // A refused origin's response varies too, or a cache could hand it to an allowed one.
        WebResponse marked =
                allowed.isEmpty() || allowed.contains(Origin.ANY) ? response : response.varyingBy("origin");
        return reader(request)
                .map(origin -> marked.with("access-control-allow-origin", origin))
                .orElse(marked);
    }

    /** Gives the value of {@code Access-Control-Allow-Origin}, if the request's page may read the response. */
    private Optional<String> reader(HttpHeaders request) {
        if (allowed.contains(Origin.ANY)) {
            return Optional.of("*");
        }
        return Optional.ofNullable(request.get(HttpHeaderNames.ORIGIN))
                .filter(text -> Origin.parse(text).filter(allowed::contains).isPresent());
    }
}
