package dev.parlour.server.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToIntFunction;
import tools.jackson.databind.json.JsonMapper;

/** A webhook's receiver on loopback, which keeps every request and answers as the test says. */
final class Receiver implements AutoCloseable {
    /** In place of a status, this leaves the request unanswered. */
    static final int HANG = 0;

    record Post(String room, Headers headers, String body, int status) {}

    final List<Post> posts = new CopyOnWriteArrayList<>();
    volatile ToIntFunction<String> statusForRoom = room -> 204;
    private final HttpServer server;

    Receiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    List<Post> postsOf(String room) {
        return posts.stream().filter(post -> post.room().equals(room)).toList();
    }

    List<String> accepted() {
        return posts.stream()
                .filter(post -> post.status() == 204)
                .map(Post::room)
                .toList();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        String room = JsonMapper.shared().readTree(body).path("room").asString("");
        int status = statusForRoom.applyAsInt(room);
        posts.add(new Post(room, exchange.getRequestHeaders(), body, status));
        if (status != HANG) {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
