package dev.parlour.cli.local;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Connects as the player who was saved last time. A guest with no chosen name takes the game's default name. */
public final class SavedIdentity {

    /** Connects and waits to be welcomed. A refusal is a {@link ClientException}. */
    public interface Connector {
        Welcome connect(ClientSettings settings) throws InterruptedException;
    }

    private final ClientSettings settings;
    private final IdentityFiles identityFiles;
    private final CompletableFuture<Optional<IdentityFiles.Identity>> claim;
    private IdentityFiles.@Nullable Identity own;
    private boolean hasGames;

    /** The settings choose the player: by name, by the token of a saved player, or not at all. */
    public SavedIdentity(ClientSettings settings, IdentityFiles identityFiles) {
        this.settings = settings;
        this.identityFiles = identityFiles;
        // The JSON library and the caller's HTTP client are both slow to start, so they start side by side.
        claim = CompletableFuture.supplyAsync(() -> settings.token() == null
                ? identityFiles.claim(settings.name())
                : identityFiles.saved().stream()
                        .filter(saved -> saved.token().equals(settings.token()))
                        .findFirst());
    }

    /** Saves an account that has just logged in, closes the files, and returns its token. */
    public static String keep(Welcome welcome, IdentityFiles identityFiles) {
        try (identityFiles) {
            identityFiles.saveAccount(new IdentityFiles.Identity(welcome.player(), welcome.token()));
            return welcome.token();
        }
    }

    /**
     * Connects as the saved player, or else as a new guest. Where guests are refused, it tries a saved account.
     *
     * @throws CommandFailure if a particular player was asked for, and the server no longer knows them
     */
    public Welcome connect(Connector connector, Consumer<String> report) throws InterruptedException {
        try {
            return connectAsClaimed(connector, report);
        } catch (ClientException e) {
            if (!e.needsLogin() || settings.token() != null || settings.name() != null) {
                throw e;
            }
            identityFiles.close();
            Player account = identityFiles.idle(null).stream()
                    .map(IdentityFiles.Identity::player)
                    .filter(player -> !player.guest())
                    .findFirst()
                    .orElseThrow(() -> e);
            return connectAsPlayer(account, connector);
        }
    }

    private Welcome connectAsClaimed(Connector connector, Consumer<String> report) throws InterruptedException {
        Optional<IdentityFiles.Identity> saved = claim.join();
        if (saved.isEmpty()) {
            return connector.connect(settings);
        }
        Player player = saved.get().player();
        if (settings.token() != null) {
            return connectAsPlayer(player, connector);
        }
        Optional<Welcome> welcome = connectWithToken(saved.get(), connector);
        if (welcome.isPresent()) {
            return welcome.get();
        }
        Welcome guest = connector.connect(settings);
        report.accept("The server no longer knows " + player.name() + ", so you are a new guest.");
        return guest;
    }

    /** An account may be saved with several tokens, of which some have been ended. */
    private Welcome connectAsPlayer(Player player, Connector connector) throws InterruptedException {
        for (var saved = identityFiles.claimPlayer(player);
                saved.isPresent();
                saved = identityFiles.claimPlayer(player)) {
            Optional<Welcome> welcome = connectWithToken(saved.get(), connector);
            if (welcome.isPresent()) {
                return welcome.get();
            }
            identityFiles.forget();
        }
        throw CommandFailure.failed("The server no longer knows " + player.name() + "."
                + (player.guest() ? "" : " Log in again; the game is then among your own."));
    }

    /** Returns nothing if the server does not know the token. */
    private Optional<Welcome> connectWithToken(IdentityFiles.Identity saved, Connector connector)
            throws InterruptedException {
        Player player = saved.player();
        try {
            // Sending the saved name replaces any game's default name from last time.
            return Optional.of(connector.connect(
                    settings.withToken(saved.token()).withName(isNameless(player) ? player.name() : null)));
        } catch (ClientException e) {
            if (e.refusal().filter(why -> why.code() == ErrorCode.BAD_TOKEN).isEmpty()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Saves the welcomed player as the current one. A previous guest with unfinished games stays saved as well. */
    public void become(Welcome welcome) {
        if (own != null && own.player().guest() && hasGames && !own.is(welcome.player())) {
            identityFiles.saveApart(own);
        }
        own = new IdentityFiles.Identity(welcome.player(), welcome.token());
        hasGames = !welcome.rooms().isEmpty();
        identityFiles.save(own);
    }

    /** Returns the name to play under: the game's default name if the server made up the guest's, or else their own. */
    public String nameFor(Optional<String> guestName) {
        Player player = Objects.requireNonNull(own).player();
        return guestName.filter(name -> isNameless(player)).orElse(player.name());
    }

    /** Returns the settings that connect as the same player, under this name if they are a guest. */
    public ClientSettings settingsWithName(String name) {
        return settings.withToken(Objects.requireNonNull(own).token()).withName(name);
    }

    private static boolean isNameless(Player player) {
        return player.guest() && player.name().matches("Guest \\d+");
    }
}
