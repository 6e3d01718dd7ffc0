package dev.parlour.server.account;

import dev.parlour.server.options.LoginOptions;
import dev.parlour.server.time.TimeSource;
import java.io.IOException;
import java.util.concurrent.Executor;

/** Which ways of logging in the operator allows. */
public final class LoginPolicy implements AutoCloseable {
    public static LoginPolicy of(LoginOptions options, TimeSource time, Executor pool) throws IOException {
        return new LoginPolicy();
    }

    @Override
    public void close() {}
}
