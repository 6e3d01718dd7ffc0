package dev.parlour.client;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a server is.
 *
 * @param site the server's web page, with no slash at the end
 * @param room the room's code, if the address was an invite link
 */
public record ServerAddress(URI site, @Nullable String room) {
    private static final int USUAL_PORT = 8080;
    private static final int MAX_PORT = 65_535;
    private static final Pattern PATH = Pattern.compile("(?<prefix>.*?)(?:/ws|/r/(?<room>[^/]+))?/*");

    /**
     * Reads an address as people type it: {@code localhost:8080}, {@code http://…}, {@code ws://…/ws}, {@code wss://…}
     * or an invite link. A bare host means port 8080, and a bare port means this machine.
     *
     * @throws IllegalArgumentException with a sentence for the person who typed it
     */
    public static ServerAddress parse(String typed) {
        String text = typed.strip().replaceFirst("^:?(\\d+)$", "localhost:$1");
        boolean bare = !text.contains("://");
        try {
            URI uri = new URI(bare ? "http://" + text : text).parseServerAuthority();
            Matcher path = PATH.matcher(String.valueOf(uri.getPath()));
            if (uri.getHost() == null || uri.getPort() > MAX_PORT || !path.matches()) {
                throw unreadable(typed);
            }
            String scheme = switch (uri.getScheme().toLowerCase(Locale.ROOT)) {
                case "http", "ws" -> "http";
                case "https", "wss" -> "https";
                default -> throw unreadable(typed);
            };
            int port = bare && uri.getPort() < 0 ? USUAL_PORT : uri.getPort();
            return new ServerAddress(
                    new URI(scheme, null, uri.getHost(), port, path.group("prefix"), null, null), path.group("room"));
        } catch (URISyntaxException e) {
            throw unreadable(typed);
        }
    }

    private static IllegalArgumentException unreadable(String typed) {
        return new IllegalArgumentException(
                "'" + typed + "' is not a server's address, such as localhost:8080 or https://example.org");
    }

    /** Gives the address of the WebSocket. */
    public URI socket() {
        return URI.create(site.toString().replaceFirst("http", "ws") + "/ws");
    }

    /** Gives the link that brings a friend to a room. */
    public String inviteLink(String code) {
        return site + "/r/" + code;
    }

    @Override
    public String toString() {
        return site.toString();
    }
}
