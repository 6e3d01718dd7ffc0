package dev.parlour.client;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a tournament is: its server and its code. */
public record TournamentAddress(ServerAddress server, String code) {
    private static final Pattern LINK = Pattern.compile("(?<site>[^?#]+)/t/(?<code>[^/?#]+)/*(?:[?#].*)?");

    /** Takes the code as people type it, in any letter case and with spaces or hyphens. */
    public TournamentAddress {
        code = HeldRooms.canonical(code);
    }

    /**
     * Reads a tournament as people pass it on: a link, which names its own server, or a code on this server.
     *
     * @throws IllegalArgumentException with a sentence for the person who typed it
     */
    public static TournamentAddress resolve(ServerAddress server, String codeOrLink) {
        if (!codeOrLink.contains("/") && !HeldRooms.canonical(codeOrLink).isEmpty()) {
            return new TournamentAddress(new ServerAddress(server.site(), null), codeOrLink);
        }
        return ofLink(codeOrLink)
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + codeOrLink + "' is neither a tournament's code nor its link"));
    }

    /**
     * Reads a link that ends in {@code /t/CODE}, and gives nothing for other text.
     *
     * @throws IllegalArgumentException if what comes before that is no server's address
     */
    public static Optional<TournamentAddress> ofLink(String typed) {
        Matcher link = LINK.matcher(PastedText.trim(typed));
        return link.matches()
                ? Optional.of(new TournamentAddress(ServerAddress.parse(link.group("site")), link.group("code")))
                : Optional.empty();
    }

    /** Returns the address of the tournament's web page. */
    public String link() {
        return server.site() + "/t/" + code;
    }
}
