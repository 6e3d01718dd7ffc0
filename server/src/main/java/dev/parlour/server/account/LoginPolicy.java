package dev.parlour.server.account;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LoginOptions;
import dev.parlour.server.options.SecretFile;
import dev.parlour.server.time.TimeSource;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which ways of logging in the operator allows. */
public final class LoginPolicy implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(LoginPolicy.class);

    /** RFC 7518 asks for a key as long as the hash, since one token is enough to try guesses against. */
    private static final int SHORTEST_SECRET_BYTES = 32;

    final Executor blockingPool;
    private final LoginOptions options;
    private final @Nullable KeySet keySet;
    private final @Nullable JwtVerifier verifier;

    private LoginPolicy(
            LoginOptions options, @Nullable KeySet keySet, @Nullable JwtVerifier verifier, Executor blockingPool) {
        this.options = options;
        this.keySet = keySet;
        this.verifier = verifier;
        this.blockingPool = blockingPool;
    }

    /**
     * Reads the secret, and starts to fetch the key set.
     *
     * @throws IOException with the line to show the operator, if the secret cannot be used
     */
    public static LoginPolicy of(LoginOptions options, TimeSource time, Executor blockingPool) throws IOException {
        SecretKey secret = options.jwtSecretFile == null ? null : secret(options.jwtSecretFile);
        KeySet keySet = options.jwks == null ? null : KeySet.start(URI.create(options.jwks.strip()), time);
        if (keySet != null && options.jwtAudience == null) {
            LOG.warn("Without --jwt-audience, a token that the --jwks keys signed for any other service logs in here");
        }
        JwtVerifier verifier = secret == null && keySet == null
                ? null
                : new JwtVerifier(secret, keySet, new ClaimRules(options.jwtIssuer, options.jwtAudience, time));
        return new LoginPolicy(options, keySet, verifier, blockingPool);
    }

    boolean takesGuests() {
        return !options.noGuests;
    }

    void requireGuests() {
        if (options.noGuests) {
            throw new Refusal(
                    ErrorCode.BAD_CREDENTIALS,
                    "This server takes no guests. Log in" + (options.noRegistration ? "." : ", or register."),
                    "no_guests");
        }
    }

    void requireRegistration() {
        if (options.noRegistration) {
            throw new Refusal(ErrorCode.BAD_CREDENTIALS, "This server makes no new accounts.", "no_registration");
        }
    }

    /** Checks a JWT, off the caller's thread. */
    CompletableFuture<ClaimRules.User> verify(String jwt) {
        if (verifier == null) {
            throw ClaimRules.badToken(
                    "not_enabled", "This server takes no JWTs: it has no --jwt-secret-file or --jwks.");
        }
        return verifier.verify(jwt, blockingPool);
    }

    @Override
    public void close() {
        if (keySet != null) {
            keySet.close();
        }
    }

    private static SecretKey secret(Path file) throws IOException {
        String text = SecretFile.read(file, "--jwt-secret-file");
        String cannot = "Cannot use --jwt-secret-file " + file + ": ";
        if (text.startsWith("-----BEGIN")) {
            // Anyone could sign with a public key's text.
            throw new IOException(cannot + "it holds a PEM key, not a shared secret. For RSA or EC keys use --jwks.");
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length < SHORTEST_SECRET_BYTES) {
            throw new IOException(cannot
                    + "HS256 needs a secret of at least %d bytes, and this has %d. Make one with: openssl rand -hex 32"
                            .formatted(SHORTEST_SECRET_BYTES, bytes.length));
        }
        return new SecretKeySpec(bytes, "HmacSHA256");
    }
}
