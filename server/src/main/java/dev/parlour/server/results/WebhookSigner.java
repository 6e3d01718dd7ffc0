package dev.parlour.server.results;

import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.parlour.server.options.SecretFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;

/** Signs messages as Standard Webhooks lays down. */
final class WebhookSigner {
    private static final String OPTION = "--webhook-secret-file";
    private static final int SHORTEST_KEY = 16;

    private final com.standardwebhooks.Webhook library;

    /** Reads the secret. The exception's message is one line of advice, with no part of the secret in it. */
    WebhookSigner(Path secretFile) throws IOException {
        // The tools that write base64 break a long line.
        String base64 =
                SecretFile.read(secretFile, OPTION).replaceFirst("^whsec_", "").replaceAll("\\R", "");
        try {
            byte[] key = Base64.getDecoder().decode(base64);
            if (key.length < SHORTEST_KEY) {
                throw unusable(secretFile, "has %d bytes, and needs at least %d".formatted(key.length, SHORTEST_KEY));
            }
            library = new com.standardwebhooks.Webhook(key);
        } catch (IllegalArgumentException | EmptyWebhookSecretException e) {
            throw unusable(secretFile, "is not whsec_ and then base64");
        }
    }

    /** Gives the value of the header {@code webhook-signature}. */
    String sign(String id, long seconds, String body) {
        try {
            return library.sign(id, seconds, body);
        } catch (WebhookSigningException e) {
            throw new IllegalStateException("This JDK cannot sign with HMAC-SHA256", e);
        }
    }

    private static IOException unusable(Path file, String fault) {
        return new IOException("The secret in %s (%s) %s. Make one with: echo \"whsec_$(openssl rand -base64 32)\""
                .formatted(file, OPTION, fault));
    }
}
