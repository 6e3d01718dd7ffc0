package dev.parlour.cli.tournament;

import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.local.SavedAccounts;
import dev.parlour.cli.local.SavedIdentity;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ErrorCode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Connects as the account that {@code --account} names, which is then saved, or else as one that was saved before. */
record AccountConnector(Terminal terminal, Path config, ServerAddress server, AccountOption account) {

    /** Returns nothing if no account is named, and the server knows none of those saved. */
    Optional<CommandEventQueue> connect(@Nullable String preferredName) throws InterruptedException {
        ClientSettings settings = ClientSettings.of(server);
        for (String token : tokens(settings, preferredName)) {
            CommandEventQueue events = new CommandEventQueue(settings.withToken(token), activity -> {});
            try {
                events.awaitWelcome(terminal);
                return Optional.of(events);
            } catch (ClientException e) {
                events.close();
                if (e.refusal().filter(why -> why.code() == ErrorCode.BAD_TOKEN).isEmpty()) {
                    throw CommandFailure.cannotConnect(e);
                }
            }
        }
        return Optional.empty();
    }

    private List<String> tokens(ClientSettings settings, @Nullable String preferredName) throws InterruptedException {
        try (IdentityFiles files = new IdentityFiles(config, server, terminal::report)) {
            return account.isGiven()
                    ? List.of(SavedIdentity.keep(account.signIn(settings, terminal), files))
                    : SavedAccounts.tokens(files, preferredName);
        }
    }
}
