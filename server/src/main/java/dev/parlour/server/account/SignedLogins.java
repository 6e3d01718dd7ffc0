package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.PlayerStore;
import dev.parlour.server.store.SignedInPlayers;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds, creates and renames the players whom the operator's own login vouches for. */
final class SignedLogins {

    /** A player as they are now, and whether this login has changed their name. */
    record Login(Player player, boolean renamed) {}

    private static final int PROFILE_BYTES = 8;

    private final PlayerStore players;
    private final SignedInPlayers store;
    private final TextValidator textValidator;
    private final Supplier<String> newId;
    private final SecureRandom random;
    private final Executor blockingPool;

    SignedLogins(
            PlayerStore players,
            TextValidator textValidator,
            Supplier<String> newId,
            SecureRandom random,
            Executor blockingPool) {
        this.players = players;
        this.store = players.signedIn();
        this.textValidator = textValidator;
        this.newId = newId;
        this.random = random;
        this.blockingPool = blockingPool;
    }

    CompletableFuture<Login> logIn(String sub, @Nullable String claimedName, boolean bot) {
        return store.withSub(sub)
                .thenComposeAsync(
                        found -> found.isPresent()
                                ? update(found.get(), claimedName, bot)
                                : create(sub, claimedName, bot).thenApply(player -> new Login(player, false)),
                        blockingPool);
    }

    CompletableFuture<Optional<Player>> findOrCreate(String sub, @Nullable String name) {
        return store.withSub(sub)
                .thenComposeAsync(
                        found -> found.isPresent() || name == null
                                ? CompletableFuture.completedFuture(found)
                                : create(sub, name, false).thenApply(Optional::of),
                        blockingPool);
    }

    private CompletableFuture<Player> create(String sub, @Nullable String claimedName, boolean bot) {
        String name = textValidator.cleanName(claimedName).orElseGet(() -> "Player " + random.nextInt(1000, 10_000));
        byte[] profile = new byte[PROFILE_BYTES];
        random.nextBytes(profile);
        return store.add(
                sub,
                new Player(newId.get(), name, false, bot, "~" + HexFormat.of().formatHex(profile)));
    }

    private CompletableFuture<Login> update(Player was, @Nullable String claimedName, boolean bot) {
        String name = textValidator.cleanName(claimedName).orElse(was.name());
        Player now = new Player(was.id(), name, false, was.bot() || bot, was.profile());
        Login login = new Login(now, !name.equals(was.name()));
        if (now.equals(was)) {
            return CompletableFuture.completedFuture(login);
        }
        // A banned player must not change what the leaderboards show.
        return players.isBanned(was.id())
                .thenComposeAsync(
                        banned -> {
                            if (banned) {
                                throw Refusal.banned();
                            }
                            return store.update(now).thenApply(saved -> login);
                        },
                        blockingPool);
    }
}
