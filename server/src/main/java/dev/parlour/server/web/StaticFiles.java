package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Serves the web page and its files. A file name may hold no dot but its extension's, which prevents path traversal. A
 * game's files come from its own jar, and fall back to those of {@code games/any}.
 */
final class StaticFiles {

    /** The first path segments that the page's router knows. */
    private static final Set<String> PAGES = Set.of(
            "play", "r", "watch", "replay", "leaderboard", "players", "challenge", "account", "t", "tournaments");

    private static final Pattern FILE = Pattern.compile("[a-z0-9-]{1,40}(?:/[a-z0-9-]{1,40}){0,4}\\.(js|json|css|svg)");
    private static final Pattern GAME_FILE = Pattern.compile("games/([a-z0-9-]+)(.*)");
    private static final Map<String, String> VENDOR = Map.of(
            "vendor/preact.js", "META-INF/resources/webjars/preact/10.26.4/dist/preact.module.js",
            "vendor/hooks.js", "META-INF/resources/webjars/preact/10.26.4/hooks/dist/hooks.module.js",
            "vendor/htm.js", "META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private final ClassLoader serverJar = StaticFiles.class.getClassLoader();
    private final Map<String, StaticFile> cache = new ConcurrentHashMap<>();
    private final Catalog catalog;
    private final StaticFile page;
    private final String policy;

    StaticFiles(Catalog catalog) {
        this.catalog = catalog;
        byte[] html = read(serverJar, "web/index.html").orElseThrow();
        page = new StaticFile("html", html);
        policy = policy(new String(html, UTF_8));
    }

    /** Makes the content security policy. An import map must be inline, so it is allowed by its hash. */
    private static String policy(String html) {
        String tag = "<script type=\"importmap\">";
        int start = html.indexOf(tag) + tag.length();
        String map = html.substring(start, html.indexOf("</script>", start)).replace("\r\n", "\n");
        return "default-src 'none'; script-src 'self' 'sha256-%s'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
                .formatted(Base64.getEncoder().encodeToString(Seed.sha256(map.getBytes(UTF_8))));
    }

    /** Answers any path outside the API. An unknown one gets the page too, with status 404. */
    WebResponse get(WebRequest request) {
        List<String> path = request.path();
        WebResponse response = !path.isEmpty() && path.get(0).equals("assets")
                ? asset(String.join("/", path.subList(1, path.size())))
                        .map(asset -> asset.response(200, request))
                        .orElseGet(() -> WebResponse.notFound("The page has no such file."))
                : page.response(path.isEmpty() || PAGES.contains(path.get(0)) ? 200 : 404, request);
        // Whoever knows a room's URL can join it, so the URL must not leak as a referrer.
        return response.with("content-security-policy", policy).with("referrer-policy", "same-origin");
    }

    private Optional<StaticFile> asset(String name) {
        Matcher file = FILE.matcher(name);
        return file.matches()
                ? Optional.ofNullable(cache.computeIfAbsent(
                        name,
                        absent -> locate(name)
                                .map(bytes -> new StaticFile(file.group(1), bytes))
                                .orElse(null)))
                : Optional.empty();
    }

    private Optional<byte[]> locate(String name) {
        Matcher ofGame = GAME_FILE.matcher(name);
        Optional<Rules> game = ofGame.matches() ? catalog.find(ofGame.group(1)) : Optional.empty();
        return game.isPresent()
                ? read(game.get().classLoader(), "web/" + name)
                        .or(() -> read(serverJar, "web/games/any" + ofGame.group(2)))
                : read(serverJar, VENDOR.getOrDefault(name, "web/" + name));
    }

    private static Optional<byte[]> read(ClassLoader jar, String resource) {
        try (InputStream in = jar.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
