package dev.parlour.server.options;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} for who may come in. */
public final class LoginOptions {

    @Option(
            names = "--jwt-secret-file",
            paramLabel = "FILE",
            description = "Take logins by a JWT that is signed with this file's text (HS256).")
    public @Nullable Path jwtSecretFile;

    @Option(
            names = "--jwks",
            paramLabel = "URL",
            description = "Take logins by a JWT that is signed with a key of this key set (RSA or EC).")
    public @Nullable String jwks;

    @Option(names = "--jwt-issuer", paramLabel = "ISS", description = "Refuse a JWT whose iss is not this.")
    public @Nullable String jwtIssuer;

    @Option(names = "--jwt-audience", paramLabel = "AUD", description = "Refuse a JWT whose aud lacks this.")
    public @Nullable String jwtAudience;

    @Option(names = "--no-guests", fallbackValue = "true", description = "Let in only accounts and JWTs.")
    public boolean noGuests;

    @Option(names = "--no-registration", fallbackValue = "true", description = "Make no new accounts with a password.")
    public boolean noRegistration;

    /** Says what is wrong with these options taken together, if anything. */
    Optional<String> conflict() {
        if (jwtSecretFile == null && jwks == null && (jwtIssuer != null || jwtAudience != null)) {
            return Optional.of("--jwt-issuer and --jwt-audience need --jwt-secret-file or --jwks.");
        }
        if (jwks != null && WebUrls.parse(jwks).isEmpty()) {
            return Optional.of("--jwks must be a URL that starts with https:// or http://.");
        }
        return Optional.empty();
    }
}
