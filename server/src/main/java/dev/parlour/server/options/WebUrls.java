package dev.parlour.server.options;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;

/** Reads the URLs that the operator gives the server to call. */
final class WebUrls {
    private static final int LAST_PORT = 65_535;

    private WebUrls() {}

    /** Gives nothing unless the text is an http or https URL with a valid host and port. */
    static Optional<URI> parse(String text) {
        try {
            URI url = new URI(text.strip());
            boolean valid = String.valueOf(url.getScheme()).matches("(?i)https?")
                    && url.getHost() != null
                    && url.getPort() <= LAST_PORT;
            return valid ? Optional.of(url) : Optional.empty();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
