package dev.parlour.client;

import dev.parlour.protocol.ServerMessage.Failure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a request failed: the server refused it, or could not be reached. The message is a sentence for the player. */
public final class ClientException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final transient @Nullable Failure refusal;

    ClientException(String problem) {
        this.problem = problem;
        this.refusal = null;
    }

    ClientException(Failure refusal) {
        this.problem = refusal.message();
        this.refusal = refusal;
    }

    @Override
    public String getMessage() {
        return problem;
    }

    /** Says whether the server refused because it takes no guests. */
    public boolean needsLogin() {
        return refusal != null && "no_guests".equals(refusal.reason());
    }

    /** Returns the server's error, if it was the server that refused. */
    public Optional<Failure> refusal() {
        return Optional.ofNullable(refusal);
    }
}
