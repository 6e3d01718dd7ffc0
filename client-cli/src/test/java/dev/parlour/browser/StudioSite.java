package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import dev.parlour.testing.Prerequisites;
import dev.parlour.testing.Programs;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The example site's back end in Node, and a Parlour server that is set up for it. */
final class StudioSite implements AutoCloseable {
    static final Path EXAMPLE = Path.of("../examples/studio");
    static final String WEBHOOK_SECRET = "whsec_c2VjcmV0IG9mIHRoZSB0ZXN0J3Mgd2ViaG9vaw==";
    private static final Path GAME = Path.of("../examples/connect-four/src/main");

    private final Path data;
    /** It is there once {@code npm ci} has been run in the example's folder. */
    private final Path typeGenerator =
            Prerequisites.program("parlour-types", List.of(EXAMPLE.resolve("node_modules/.bin")));
    /** Each of the two servers needs the other's address before it starts, so the site is given this one. */
    private final TcpProxy toParlour = new TcpProxy(0);

    private final Process site;
    private final int port;
    private final TcpProxy toWebhook;
    private Server parlour;

    StudioSite(Path data) throws IOException {
        this.data = data;
        toParlour.goOffline();
        Files.writeString(data.resolve("jwt-secret"), "the secret with which the test's site signs logins\n");
        Files.writeString(data.resolve("admin-token"), "the-admin-token-of-the-server-in-this-test\n");
        Files.writeString(data.resolve("webhook-secret"), WEBHOOK_SECRET + "\n");
        buildPlugin();
        ProcessBuilder node = new ProcessBuilder(Prerequisites.program("node").toString(), "backend/server.js")
                .directory(EXAMPLE.toFile())
                .redirectError(data.resolve("site.log").toFile());
        node.environment()
                .putAll(Map.of(
                        "SITE_DATA",
                        data.toString(),
                        "SITE_PORT",
                        "0",
                        "SITE_PARLOUR_URL",
                        "http://" + toParlour.address()));
        site = node.start();
        try {
            String line = site.inputReader().readLine();
            assertThat(line).as(Files.readString(data.resolve("site.log"))).contains("listening");
            port = Integer.parseInt(line.replaceFirst(".*:", ""));
            toWebhook = new TcpProxy(port);
            startParlour();
        } catch (IOException | RuntimeException | AssertionError e) {
            site.destroyForcibly();
            throw e;
        }
    }

    private void buildPlugin() throws IOException {
        Path classes = data.resolve("classes");
        Path jar = Files.createDirectory(data.resolve("plugins")).resolve("connect-four.jar");
        Path rules = GAME.resolve("java/com/example/connectfour/ConnectFour.java");
        runTool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, rules);
        runTool("jar", "cf", jar, "-C", classes, ".", "-C", GAME.resolve("resources"), ".");
    }

    private static void runTool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    private void startParlour() {
        parlour = Server.start(
                "--port=0",
                "--data=" + data.resolve("parlour"),
                "--plugins=" + data.resolve("plugins"),
                "--games=connect-four",
                "--jwt-secret-file=" + data.resolve("jwt-secret"),
                "--jwt-issuer=four-in-a-row",
                "--jwt-audience=parlour",
                "--no-guests",
                "--no-registration",
                "--admin-token-file=" + data.resolve("admin-token"),
                "--webhook=http://" + toWebhook.address() + "/webhook",
                "--webhook-secret-file=" + data.resolve("webhook-secret"),
                "--allow-origin=" + url() + "," + otherUrl());
        toParlour.forwardTo(parlour.port());
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    /** Gives the same site under a name that has its own cookies. */
    String otherUrl() {
        return "http://localhost:" + port;
    }

    /** Gives the id under which the site has stored a user, which is their {@code sub}. */
    String idOf(String name) {
        return new JsonMapper()
                .readTree(data.resolve("site.json").toFile())
                .get("users")
                .valueStream()
                .filter(user -> user.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow()
                .get("id")
                .asString();
    }

    /** Stops Parlour, does something while it is away, and starts it again. */
    void restartParlour(Runnable meanwhile) {
        toParlour.goOffline();
        parlour.close();
        meanwhile.run();
        startParlour();
    }

    /** Keeps Parlour's webhook from reaching the site while something is done. */
    void withoutWebhook(Runnable meanwhile) {
        toWebhook.goOffline();
        meanwhile.run();
        toWebhook.forwardTo(port);
    }

    /** Gives the file that {@code parlour-types} writes for this server's games. */
    Path generateTypes() {
        Path file = data.resolve("parlour-games.d.ts");
        String server = "http://" + toParlour.address();
        Programs.run(new ProcessBuilder(typeGenerator.toString(), server, "--out", file.toString()));
        return file;
    }

    @Override
    public void close() throws IOException {
        try (toParlour;
                toWebhook) {
            parlour.close();
        } finally {
            site.destroyForcibly().onExit().join();
        }
    }
}
