package dev.parlour.server.account;

import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.store.PlayerStore;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a hello, a registration or a login into an identity. The store sees only hashes of tokens and passwords. */
public final class Accounts {
    private static final int ID_BYTES = 12;
    private static final int TOKEN_BYTES = 24;
    private static final int PASSWORD_BYTES = 12;

    private final PlayerStore players;
    private final PasswordHasher passwords;
    private final TextValidator textValidator;
    private final SecureRandom random;
    private final LocalOnlinePlayers online = new LocalOnlinePlayers();

    private final LoginPolicy policy;
    private final SignedLogins signedLogins;

    public Accounts(
            PlayerStore players,
            PasswordHasher passwords,
            TextValidator textValidator,
            SecureRandom random,
            LoginPolicy policy) {
        this.passwords = passwords;
        this.players = players;
        this.textValidator = textValidator;
        this.random = random;
        this.policy = policy;
        this.signedLogins =
                new SignedLogins(players, textValidator, () -> secret(ID_BYTES), random, policy.blockingPool);
    }

    public boolean takesGuests() {
        return policy.takesGuests();
    }

    /**
     * Finds the player who is {@code sub} in the operator's own login. Given a name, it creates one who is new; a known
     * player keeps the name that they have.
     */
    public CompletableFuture<Optional<Player>> withSub(String sub, @Nullable String name) {
        return ClaimRules.isSub(sub)
                ? signedLogins.findOrCreate(sub, name)
                : CompletableFuture.failedFuture(new Refusal(ErrorCode.BAD_NAME, ClaimRules.SUB_RULE));
    }

    /** Creates a guest, or finds the player of a token or a JWT. A guest who gives another name is renamed. */
    public CompletableFuture<Identity> hello(ClientMessage.Hello hello) {
        boolean bot = Boolean.TRUE.equals(hello.bot());
        if (hello.jwt() != null) {
            // No token is issued, since it would outlive the operator's own login.
            return policy.verify(hello.jwt())
                    .thenCompose(user -> signedLogins.logIn(user.sub(), user.name(), bot))
                    .thenCompose(login -> identity(login.player(), "", login.renamed()));
        }
        String name = hello.name() == null ? null : textValidator.name(hello.name());
        String token = hello.token();
        if (token == null) {
            policy.requireGuests();
            return newGuest(name, bot);
        }
        return players.withToken(hash(token)).thenCompose(found -> {
            Player known = found.orElseThrow(Accounts::badToken);
            if (known.guest()) {
                policy.requireGuests();
                players.seen(known.id());
            }
            String newName = known.guest() ? Objects.requireNonNullElse(name, known.name()) : known.name();
            boolean renamed = !newName.equals(known.name());
            if (renamed) {
                TextValidator.checkVisible(newName);
            }
            Player player = new Player(known.id(), newName, known.guest(), known.bot() || bot);
            return player.equals(known)
                    ? identity(player, token, false)
                    : players.update(player).thenCompose(saved -> identity(player, token, renamed));
        });
    }

    private CompletableFuture<Identity> newGuest(@Nullable String name, boolean bot) {
        String guestName = name != null ? name : (bot ? "Bot " : "Guest ") + random.nextInt(1000, 10_000);
        TextValidator.checkVisible(guestName);
        Identity guest =
                new Identity(new Player(secret(ID_BYTES), guestName, true, bot), secret(TOKEN_BYTES), Map.of(), false);
        return players.addGuest(guest.player(), hash(guest.token())).thenApply(saved -> guest);
    }

    /**
     * Registers a connection that has no player, on a server that takes no guests. If its refused hello had the token of
     * a guest from before, that guest becomes the account, and keeps their games.
     */
    public CompletableFuture<Identity> registerAfter(
            ClientMessage.Hello refused, ClientMessage.Register register, Address from) {
        policy.requireRegistration();
        String token = Objects.requireNonNullElse(refused.token(), "");
        return players.withToken(hash(token))
                .thenCompose(found -> found.filter(Player::guest)
                        .map(guest -> identity(guest, token, false))
                        .orElseGet(() -> newGuest(null, Boolean.TRUE.equals(refused.bot()))))
                .thenCompose(guest -> register(guest, register, from));
    }

    /** Turns a guest into an account. The id stays, and with it the token, the games and the ratings. */
    public CompletableFuture<Identity> register(Identity guest, ClientMessage.Register register, Address from) {
        policy.requireRegistration();
        refuseIfSignedIn(guest.player());
        String name = textValidator.accountName(register.name());
        Player was = guest.player();
        return passwords
                .hash(register.password(), from)
                .thenCompose(hash -> players.register(was.id(), name, hash))
                .thenCompose(outcome -> switch (outcome) {
                    case DONE -> identity(new Player(was.id(), name, false, was.bot()), guest.token(), true);
                    case NAME_TAKEN ->
                        throw new Refusal(
                                ErrorCode.NAME_TAKEN, "That name is taken. Choose another, or log in if it is yours.");
                    case LOOK_ALIKE ->
                        throw new Refusal(
                                ErrorCode.NAME_TAKEN,
                                "That name looks too much like a registered player's. Choose another.");
                    case NOT_A_GUEST -> throw new Refusal(ErrorCode.BAD_MESSAGE, "You are registered already.");
                });
    }

    /** Checks a password and issues a new token. Registered names are public, so an unknown one is refused at once. */
    public CompletableFuture<Identity> login(ClientMessage.Login login, Address from) {
        String token = secret(TOKEN_BYTES);
        return players.named(textValidator.lookupName(login.name())).thenCompose(found -> {
            PlayerStore.Account account = found.orElseThrow(Accounts::badCredentials);
            return passwords
                    .matches(login.password(), account.passwordHash(), from)
                    .thenCompose(matches ->
                            matches ? players.addToken(account, hash(token)) : CompletableFuture.completedFuture(false))
                    .thenCompose(saved -> saved
                            ? identity(account.player(), token, false)
                            : CompletableFuture.failedFuture(badCredentials()));
        });
    }

    /** Revokes an identity's token in the store. */
    public CompletableFuture<?> logout(Identity identity) {
        return players.removeToken(identity.tokenHash());
    }

    /** Changes an account's password, revokes its other tokens in the store, and returns their hashes. */
    public CompletableFuture<List<String>> changePassword(
            Identity identity, ClientMessage.ChangePassword change, Address from) {
        if (identity.player().guest()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A guest has no password. Register to choose one.");
        }
        refuseIfSignedIn(identity.player());
        PasswordHasher.checkLength(change.password());
        return players.named(identity.player().name()).thenCompose(found -> {
            PlayerStore.Account account = found.filter(named ->
                            named.player().id().equals(identity.player().id()))
                    .orElseThrow(Accounts::badToken);
            return passwords
                    .matches(change.current(), account.passwordHash(), from)
                    .thenCompose(matches -> matches
                            ? passwords.hash(change.password(), from)
                            : CompletableFuture.failedFuture(wrongPassword()))
                    .thenCompose(hash -> players.changePassword(account, hash, identity.tokenHash()))
                    .thenApply(ended -> ended.orElseThrow(Accounts::wrongPassword));
        });
    }

    /** Generates a password, and returns it once its hash has been stored. */
    public CompletableFuture<String> generatePassword(Function<String, CompletableFuture<?>> store) {
        String password = secret(PASSWORD_BYTES);
        return passwords
                .hash(password, Address.SERVER)
                .thenCompose(hash -> store.apply(hash).thenApply(stored -> password));
    }

    public LocalOnlinePlayers onlinePlayers() {
        return online;
    }

    /** Looks up the ratings with which a player would take a seat now. */
    public CompletableFuture<JoiningPlayer> withRatings(Player player) {
        return players.ratings(player.id()).thenApply(ratings -> JoiningPlayer.of(player, ratings));
    }

    /** Refuses a request about a password for a player of the operator's own login. */
    public static void refuseIfSignedIn(Player player) {
        if (player.profile() != null) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    player.name() + " signs in through the operator's own login, and has no password here.");
        }
    }

    static Refusal badToken() {
        return new Refusal(
                ErrorCode.BAD_TOKEN, "This server does not know that token. Say hello without it to play as a guest.");
    }

    private static Refusal wrongPassword() {
        return new Refusal(ErrorCode.BAD_CREDENTIALS, "That is not your current password.");
    }

    private static Refusal badCredentials() {
        return new Refusal(ErrorCode.BAD_CREDENTIALS, "No account has that name and password.");
    }

    private CompletableFuture<Identity> identity(Player player, String token, boolean renamed) {
        CompletableFuture<List<String>> entered = players.tournaments(player.id());
        return players.isBanned(player.id())
                .thenCompose(banned ->
                        banned ? CompletableFuture.failedFuture(Refusal.banned()) : players.seats(player.id()))
                .thenCompose(seats -> entered.thenCombine(
                        seats.isEmpty()
                                ? CompletableFuture.completedFuture(List.<String>of())
                                : players.turns(player.id()),
                        (tournaments, turns) -> new Identity(player, token, seats, renamed, tournaments, turns)));
    }

    /** Returns random text that is safe in a URL and, as it never starts with a hyphen, on a command line. */
    private String secret(int bytes) {
        byte[] secret = new byte[bytes];
        random.nextBytes(secret);
        secret[0] &= Byte.MAX_VALUE;
        return Base64.getUrlEncoder().encodeToString(secret);
    }

    static String hash(String token) {
        return Seed.sha256Hex(token);
    }
}
