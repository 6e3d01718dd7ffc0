package dev.parlour.server.options;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} for the webhook. */
public final class WebhookOptions {
    /** This is text, because picocli would quote a URL that it cannot convert, and the URL may hold a secret. */
    @Option(names = "--webhook", paramLabel = "URL", description = "Post each finished game's result to this URL.")
    private @Nullable String url;

    @Option(
            names = "--webhook-secret-file",
            paramLabel = "FILE",
            description = "The secret that signs each webhook: whsec_ and then base64.")
    public @Nullable Path secretFile;

    /** Gives the receiver's URL, if a valid one was given. */
    public Optional<URI> url() {
        return Optional.ofNullable(url).flatMap(WebUrls::parse);
    }

    /** Says what is wrong with these options taken together, if anything. */
    Optional<String> conflict() {
        if ((url == null) != (secretFile == null)) {
            return Optional.of("Give --webhook and --webhook-secret-file together.");
        }
        return url != null && url().isEmpty()
                ? Optional.of("--webhook takes a URL like https://HOST/PATH, whose host has only letters, digits,"
                        + " dots and hyphens.")
                : Optional.empty();
    }
}
