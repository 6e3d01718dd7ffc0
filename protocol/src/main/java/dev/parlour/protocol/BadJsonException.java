package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/** JSON that is broken, or does not fit its record. The message names the cause in words for the sender. */
public final class BadJsonException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final boolean ofAnInput;
    private final transient @Nullable RequestId id;

    BadJsonException(String problem, @Nullable RequestId id, boolean ofAnInput) {
        super(problem, null, false, false);
        this.problem = problem;
        this.id = id;
        this.ofAnInput = ofAnInput;
    }

    BadJsonException(String problem, @Nullable RequestId id) {
        this(problem, id, false);
    }

    /** Names the cause, in a sentence for whoever sent it. */
    public BadJsonException(String problem) {
        this(problem, null);
    }

    @Override
    public String getMessage() {
        return problem;
    }

    /** Gives the id of the faulty request, if that much of it could be read. */
    public @Nullable RequestId id() {
        return id;
    }

    /** Says whether the faulty message has the type {@code input}, whose errors a server sends sparingly. */
    public boolean isOfAnInput() {
        return ofAnInput;
    }
}
