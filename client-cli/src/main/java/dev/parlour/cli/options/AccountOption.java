package dev.parlour.cli.options;

import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.AccountPassword;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that plays as an account, which is also the way into a server that takes no guests. */
public final class AccountOption {

    @Option(
            names = "--account",
            paramLabel = "NAME",
            description = "Play as this account, registering it if it is new. The password is PARLOUR_PASSWORD, or is"
                    + " asked for.")
    private @Nullable String name;

    public boolean isGiven() {
        return name != null;
    }

    /** Logs in or registers on a connection of its own, and returns the welcome, whose token is the account's. */
    public Welcome signIn(ClientSettings settings, Terminal terminal) throws InterruptedException {
        String account = Objects.requireNonNull(name);
        AccountPassword given = AccountPassword.read(account, terminal);
        String password = given.text();
        ClientException loginRefused;
        try {
            return welcome(settings.withLogin(account, password), terminal);
        } catch (ClientException e) {
            if (code(e) != ErrorCode.BAD_CREDENTIALS) {
                throw CommandFailure.cannotConnect(e);
            }
            loginRefused = e;
        }
        if (given.typed()) {
            String again = new Prompts(terminal)
                    .askSecret(loginRefused.getMessage() + " To register it, type the password again:");
            if (!again.equals(password)) {
                throw CommandFailure.failed("The two passwords differ.");
            }
        }
        try {
            Welcome registered = welcome(settings.withRegistration(account, password), terminal);
            terminal.report("Registered the account " + registered.player().name() + ".");
            return registered;
        } catch (ClientException e) {
            if (code(e) == ErrorCode.NAME_TAKEN) {
                throw CommandFailure.failed("The name " + account
                        + " is taken, and that is not its password. If the account is not yours, choose another name.");
            }
            throw CommandFailure.failed(loginRefused.getMessage() + " Nor can it be registered. " + e.getMessage());
        }
    }

    private static Welcome welcome(ClientSettings settings, Terminal terminal) throws InterruptedException {
        try (CommandEventQueue events = new CommandEventQueue(settings, activity -> {})) {
            return events.awaitWelcome(terminal);
        }
    }

    private static @Nullable ErrorCode code(ClientException failed) {
        return failed.refusal().map(Failure::code).orElse(null);
    }
}
