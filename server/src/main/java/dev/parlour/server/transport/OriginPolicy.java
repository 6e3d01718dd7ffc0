package dev.parlour.server.transport;

import dev.parlour.server.address.Origin;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.List;

/**
 * Decides which sites' pages may open the WebSocket, against cross-site WebSocket hijacking. A client that is not a
 * browser sends no origin, and is accepted.
 *
 * @param local whether the server speaks plain HTTP on loopback
 */
record OriginPolicy(List<Origin> allowed, boolean local) {
    boolean accepts(HttpHeaders headers, boolean forwarded) {
        return headers.getAll(HttpHeaderNames.ORIGIN).stream()
                .allMatch(text -> allowed.contains(Origin.ANY)
                        || Origin.parse(text)
                                .filter(origin -> allowed.contains(origin) || isOwn(origin, headers, forwarded))
                                .isPresent());
    }

    /**
     * With DNS rebinding, an attacker's domain points at 127.0.0.1, so {@code Origin} and {@code Host} agree. A local
     * server therefore trusts a domain name only from a proxy, whose headers a page cannot forge.
     */
    private boolean isOwn(Origin origin, HttpHeaders headers, boolean forwarded) {
        String host = headers.get(HttpHeaderNames.HOST, "");
        if (forwarded) {
            return origin.matchesHost(headers.get("x-forwarded-host", host).split(",", -1)[0]);
        }
        return origin.matchesHost(host) && !(local && origin.needsDns());
    }
}
