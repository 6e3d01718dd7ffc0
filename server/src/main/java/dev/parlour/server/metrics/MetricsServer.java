package dev.parlour.server.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Executor;

/** Serves {@code /metrics} alone. It shares no thread with the games, so it still answers when they are stuck. */
public final class MetricsServer implements AutoCloseable {

    private final HttpServer http;

    public MetricsServer(InetSocketAddress address, Metrics metrics, Executor pool) throws IOException {
        http = HttpServer.create(address, 0);
        http.createContext("/", exchange -> answer(exchange, metrics));
        http.setExecutor(pool);
        http.start();
    }

    public int port() {
        return http.getAddress().getPort();
    }

    private static void answer(HttpExchange exchange, Metrics metrics) throws IOException {
        try (exchange) {
            if (!exchange.getRequestURI().getPath().equals("/metrics")) {
                exchange.sendResponseHeaders(404, -1);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("allow", "GET");
                exchange.sendResponseHeaders(405, -1);
            } else {
                byte[] body = metrics.scrape().getBytes(UTF_8);
                exchange.getResponseHeaders().set("content-type", Metrics.MEDIA_TYPE);
                exchange.sendResponseHeaders(200, body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }

    @Override
    public void close() {
        http.stop(0);
    }
}
