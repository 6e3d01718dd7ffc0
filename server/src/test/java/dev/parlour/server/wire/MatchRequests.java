package dev.parlour.server.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Asks a server for matches, as a back end does. Bodies are format strings of JSON that may use single quotes. */
public record MatchRequests(int port, Path tokenFile) {
    /** Asks for a match that must be opened, and gives its code. */
    public String create(String format, Object... arguments) {
        return code(post(format, arguments).join());
    }

    public CompletableFuture<HttpResponse<String>> post(String format, Object... arguments) {
        return postText(WireClient.json(format, arguments).toString());
    }

    public CompletableFuture<HttpResponse<String>> postText(String body) {
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/admin/rooms"))
                    .header(
                            "Authorization",
                            "Bearer " + Files.readString(tokenFile).strip())
                    .POST(HttpRequest.BodyPublishers.ofString(body))
                    .build();
            return WireClient.HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String code(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return TestServer.code(WireClient.STRICT.readTree(response.body()));
    }

    /** Connects a new account. */
    public static WireClient account(ServerUnderTest server, String name) {
        WireClient client = server.guest(name);
        client.expect("welcome", "{'type':'register','name':'%s','password':'secret'}", name);
        return client;
    }
}
