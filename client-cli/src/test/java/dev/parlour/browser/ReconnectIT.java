package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** An invitation, a reload and an outage, with each friend in a tab of one browser. */
class ReconnectIT extends BrowserTestBase {

    @Test
    void anInvitationOutlastsItsTabAndTheGameAReloadAndAnOutage() {
        anne.expectInConsole("/ws");
        String code = anne.onAPhone()
                .visit(server.url("/"))
                .click("[data-game=chess] .button:nth-child(2)")
                .roomCode();
        String closed = anne.tab();
        String friend = anne.openTab("about:blank");
        anne.in(closed).closeTabFor(friend).visit(server.url("/r/" + code + "?guest"));
        anne.find(".room[data-status=waiting]");

        String host = anne.openTab(server.url("/"));
        anne.press("Go to the game").find(".room[data-may-move=true]");
        anne.in(friend).reload().find(".room[data-status=playing]");
        anne.closeTabFor(host).reload().find(".room[data-may-move=true] [aria-label^=e2]");

        server.restart(() -> {
            List<String> behindAProxy = standIn(path -> 502, "/healthz");
            assertThat(behindAProxy).doesNotContain("/ws");
            List<String> notReady = standIn(path -> path.equals("/healthz") ? 200 : 503, "/readyz");
            assertThat(notReady).containsOnlyOnce("/ws");
        });
        anne.gone(".offline").find(".room[data-may-move=true]");
    }

    /**
     * Answers in the stopped server's place until the page has asked twice for a route, and gives all that it asked.
     */
    private List<String> standIn(ToIntFunction<String> status, String awaited) {
        List<String> asked = new CopyOnWriteArrayList<>();
        int port = URI.create(anne.address()).getPort();
        HttpServer server;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            asked.add(path);
            exchange.sendResponseHeaders(status.applyAsInt(path), -1);
            exchange.close();
        });
        server.start();
        try {
            return anne.until(
                    awaited, () -> Optional.of(asked).filter(all -> Collections.frequency(all, awaited) >= 2));
        } finally {
            server.stop(0);
        }
    }
}
