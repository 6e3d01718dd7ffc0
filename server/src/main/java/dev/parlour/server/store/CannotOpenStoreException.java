package dev.parlour.server.store;

import org.jspecify.annotations.Nullable;

/** A reason why the store cannot be used, in one line that tells the operator what to do. */
public final class CannotOpenStoreException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotOpenStoreException(String advice, @Nullable Throwable cause) {
        super(advice, cause);
    }
}
