package dev.parlour.server.account;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Refusal;
import java.text.Normalizer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Argon2id, on a thread of its own and with a bounded line before it, so that a rush of logins slows no game. */
public final class Passwords {
    private static final int SHORTEST = 6;
    private static final int LONGEST = 256;
    private static final int MEMORY_KIB = 19 * 1024;
    private static final int PASSES = 2;
    private static final int LANES = 1;
    private static final int HASH_BYTES = 32;
    private static final int SALT_BYTES = 16;

    private final Executor executor;
    private final Semaphore line;

    public Passwords(Executor executor, int longestLine) {
        line = new Semaphore(longestLine);
        this.executor = executor;
    }

    CompletableFuture<String> hash(String password) {
        if (password.length() < SHORTEST || password.length() > LONGEST) {
            throw new Refusal(
                    ErrorCode.BAD_CREDENTIALS, "A password has from " + SHORTEST + " to " + LONGEST + " characters.");
        }
        return inLine(
                password,
                text -> Password.hash(text)
                        .addRandomSalt(SALT_BYTES)
                        .with(Argon2Function.getInstance(MEMORY_KIB, PASSES, LANES, HASH_BYTES, Argon2.ID))
                        .getResult());
    }

    CompletableFuture<Boolean> matches(String password, String hash) {
        if (password.length() > LONGEST) {
            return CompletableFuture.completedFuture(false);
        }
        return inLine(password, text -> Password.check(text, hash).with(Argon2Function.getInstanceFromHash(hash)));
    }

    /** The same password may reach us composed from one keyboard and decomposed from another. */
    private <T> CompletableFuture<T> inLine(String password, Function<String, T> work) {
        if (!line.tryAcquire()) {
            throw new Refusal(ErrorCode.RATE_LIMITED, "Many are logging in just now. Try again in a few seconds.");
        }
        return CompletableFuture.supplyAsync(
                        () -> work.apply(Normalizer.normalize(password, Normalizer.Form.NFKC)), executor)
                .whenComplete((result, failure) -> line.release());
    }
}
