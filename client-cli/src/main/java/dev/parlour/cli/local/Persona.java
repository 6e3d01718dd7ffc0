package dev.parlour.cli.local;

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

/** Who a person is on a server: whoever they were last time, and for a guest with no name, what a game calls them. */
public final class Persona {

    /** Connects and waits to be welcomed. A refusal is a {@link ClientException}. */
    public interface Dial {
        Welcome as(ClientSettings settings) throws InterruptedException;
    }

    private final ClientSettings settings;
    private final Keyring keyring;
    private final CompletableFuture<Optional<Keyring.Identity>> claim;
    private Keyring.@Nullable Identity own;

    /** Takes the name that was asked for, if any, from the settings. */
    public Persona(ClientSettings settings, Keyring keyring) {
        this.settings = settings;
        this.keyring = keyring;
        // The JSON library and the caller's HTTP client are both slow to start, so they start side by side.
        claim = CompletableFuture.supplyAsync(() -> keyring.claim(settings.name()));
    }

    /** Connects as the saved player, or else as a new guest. */
    public Welcome arrive(Dial dial, Consumer<String> report) throws InterruptedException {
        Optional<Keyring.Identity> saved = claim.join();
        if (saved.isPresent()) {
            Player player = saved.get().player();
            try {
                // Saying the saved name takes off any stage name from last time.
                return dial.as(
                        settings.withToken(saved.get().token()).withName(isNameless(player) ? player.name() : null));
            } catch (ClientException e) {
                if (e.refusal().filter(why -> why.code() == ErrorCode.BAD_TOKEN).isEmpty()) {
                    throw e;
                }
                report.accept("The server no longer knows " + player.name() + ", so you are a new guest.");
            }
        }
        return dial.as(settings);
    }

    /** Makes this who the person is, now and next time. */
    public void become(Welcome welcome) {
        own = new Keyring.Identity(welcome.player(), welcome.token());
        keyring.save(own);
    }

    /** Gives the name to play a game under. Its stage name goes to a guest who has just the one that the server made up. */
    public String nameFor(Optional<String> stageName) {
        Player player = Objects.requireNonNull(own).player();
        return stageName.filter(name -> isNameless(player)).orElse(player.name());
    }

    /** Gives the settings that connect as the same player, under this name if they are a guest. */
    public ClientSettings called(String name) {
        return settings.withToken(Objects.requireNonNull(own).token()).withName(name);
    }

    private static boolean isNameless(Player player) {
        return player.guest() && player.name().matches("Guest \\d+");
    }
}
