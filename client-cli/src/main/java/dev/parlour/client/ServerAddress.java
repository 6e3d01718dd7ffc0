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
 * @param room the room's code, if the address was a link to a room
 * @param purpose what such a link asks for
 */
public record ServerAddress(URI site, @Nullable String room, Purpose purpose) {
    private static final int USUAL_PORT = 8080;
    private static final int MAX_PORT = 65_535;
    private static final Pattern PATH =
            Pattern.compile("(?<prefix>.*?)(?:/ws|/(?<page>r|watch|replay)/(?<room>[^/]+))?/*");

    /** What a link to a room asks for. */
    public enum Purpose {
        /** A seat, as {@code /r/CODE} or a bare code does. */
        JOIN,
        /** To watch, as {@code /watch/CODE} does. */
        WATCH,
        /** The finished game, as {@code /replay/CODE} does. */
        REPLAY
    }

    /** Makes an address whose room, if it has one, is to be joined. */
    public ServerAddress(URI site, @Nullable String room) {
        this(site, room, Purpose.JOIN);
    }

    /**
     * Reads an address as people type it: {@code localhost:8080}, {@code http://…}, {@code ws://…/ws}, {@code wss://…}
     * or a link to a room. A bare host means port 8080, and a bare port means this machine.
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
            Purpose purpose = switch (String.valueOf(path.group("page"))) {
                case "watch" -> Purpose.WATCH;
                case "replay" -> Purpose.REPLAY;
                default -> Purpose.JOIN;
            };
            URI site = new URI(scheme, null, uri.getHost(), port, path.group("prefix"), null, null);
            return new ServerAddress(site, path.group("room"), purpose);
        } catch (URISyntaxException e) {
            throw unreadable(typed);
        }
    }

    /**
     * Reads a room as people pass it on: a link, which names its own server, or a code on this server.
     *
     * @throws IllegalArgumentException with a sentence for the person who typed it
     */
    public ServerAddress resolve(String codeOrLink) {
        if (!codeOrLink.contains("/")) {
            return new ServerAddress(site, HeldRooms.canonical(codeOrLink));
        }
        ServerAddress link = parse(PastedText.trim(codeOrLink));
        if (link.room() == null) {
            throw new IllegalArgumentException("'" + codeOrLink + "' is neither a room's code nor its link");
        }
        return link;
    }

    private static IllegalArgumentException unreadable(String typed) {
        return new IllegalArgumentException(
                "'" + typed + "' is not a server's address, such as localhost:8080 or https://example.org");
    }

    /** Returns the address of the WebSocket. */
    public URI socket() {
        return URI.create(site.toString().replaceFirst("http", "ws") + "/ws");
    }

    /** Returns the link that brings a friend to a room. */
    public String inviteLink(String code) {
        return site + "/r/" + code;
    }

    @Override
    public String toString() {
        return site.toString();
    }
}
