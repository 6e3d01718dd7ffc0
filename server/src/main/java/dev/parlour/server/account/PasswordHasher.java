package dev.parlour.server.account;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.message.Refusal;
import java.text.Normalizer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Hashes passwords with Argon2id on the fair scheduler, so that a burst of logins slows no game or other address. */
public final class PasswordHasher {
    private static final int SHORTEST = 6;
    private static final int LONGEST = 256;
    private static final int MEMORY_KIB = 19 * 1024;
    private static final int PASSES = 2;
    private static final int LANES = 1;
    private static final int HASH_BYTES = 32;
    private static final int SALT_BYTES = 16;

    private final WorkQueue queue;

    /** Hashes one password at a time, because each takes 19 MiB. {@code waited} is told each wait in milliseconds. */
    public PasswordHasher(FairScheduler scheduler, int maxWaiting, LongConsumer waited) {
        Refusal full = new Refusal(ErrorCode.RATE_LIMITED, "Many are logging in just now. Try again in a few seconds.");
        queue = scheduler.queue(new FairScheduler.QueueConfig(1, maxWaiting, full, waited));
    }

    static void checkLength(String password) {
        if (password.length() < SHORTEST || password.length() > LONGEST) {
            throw new Refusal(
                    ErrorCode.BAD_CREDENTIALS, "A password has from " + SHORTEST + " to " + LONGEST + " characters.");
        }
    }

    CompletableFuture<String> hash(String password, Address from) {
        checkLength(password);
        return submit(
                password,
                from,
                text -> Password.hash(text)
                        .addRandomSalt(SALT_BYTES)
                        .with(Argon2Function.getInstance(MEMORY_KIB, PASSES, LANES, HASH_BYTES, Argon2.ID))
                        .getResult());
    }

    CompletableFuture<Boolean> matches(String password, String hash, Address from) {
        if (password.length() > LONGEST) {
            return CompletableFuture.completedFuture(false);
        }
        return submit(
                password, from, text -> Password.check(text, hash).with(Argon2Function.getInstanceFromHash(hash)));
    }

    /** Normalizes the password, since one keyboard may send it composed and another decomposed. */
    private <T> CompletableFuture<T> submit(String password, Address from, Function<String, T> work) {
        return queue.submit(from, () -> work.apply(Normalizer.normalize(password, Normalizer.Form.NFKC)));
    }
}
