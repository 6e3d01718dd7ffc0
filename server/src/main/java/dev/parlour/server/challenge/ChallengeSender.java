package dev.parlour.server.challenge;

import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.host.CreateRoom;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.store.ChallengeStore;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.PlayerStore;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;

/** Sends challenges: finds the player, claims a place within the limits, and opens a room with both seats kept. */
public final class ChallengeSender {
    private static final int SEATS = 2;

    private final ChallengeStore store;
    private final PlayerStore players;
    private final PlayerFinder finder;
    private final Accounts accounts;
    private final Rooms rooms;
    private final RandomGenerator random;
    private final ChallengeLimits limits;

    /** Makes the sender. With {@code lifted} there is no cap for an address. */
    public ChallengeSender(Database database, Accounts accounts, Rooms rooms, RandomGenerator random, boolean lifted) {
        this.store = new ChallengeStore(database);
        this.players = new PlayerStore(database);
        this.finder = new PlayerFinder(store);
        this.accounts = accounts;
        this.rooms = rooms;
        this.random = random;
        this.limits = new ChallengeLimits(!lifted);
    }

    /** Sends a challenge on validated terms. The room answers the caller, and is opened on {@code loop}. */
    public CompletableFuture<?> send(
            Caller caller, ClientMessage.Challenge request, Rules rules, GameTerms terms, Executor loop) {
        requireFitting(request, rules, terms);
        int seat = request.seat() != null ? request.seat() : random.nextInt(SEATS);
        String key = Objects.requireNonNullElseGet(
                request.key(), () -> UUID.randomUUID().toString());
        return finder.other(caller.player(), request.player(), "challenge")
                .thenCompose(this::unlessBanned)
                .thenCompose(other -> accounts.withRatings(caller.player())
                        .thenCombine(
                                accounts.withRatings(other),
                                (own, theirs) -> RoomSpec.ofKeptSeats(
                                        "challenge " + caller.player().id() + " " + other.id() + " " + key,
                                        terms,
                                        List.of(
                                                new RoomSpec.Place(
                                                        seat, own.seatedIn(rules), caller.peer(), caller.re()),
                                                new RoomSpec.Place(1 - seat, theirs.seatedIn(rules), null, null)),
                                        seat))
                        .thenCompose(spec -> claimAndOpen(caller, other, spec, loop)));
    }

    private CompletableFuture<Player> unlessBanned(Player player) {
        return players.isBanned(player.id()).thenApply(banned -> {
            if (banned) {
                throw new Refusal(ErrorCode.BAD_NAME, player.name() + " cannot be challenged just now.", "unreachable");
            }
            return player;
        });
    }

    private CompletableFuture<String> claimAndOpen(Caller caller, Player other, RoomSpec spec, Executor loop) {
        String origin = CreateRoom.originOf(spec);
        String address = Seed.sha256Hex(caller.peer().address() + other.id());
        var parties = new ChallengeStore.Parties(
                caller.player().id(), other.id(), caller.player().guest(), address);
        Refusal ifClosed = new Refusal(ErrorCode.GAME_OVER, "That challenge has been declined or cancelled.");
        return store.claim(origin, parties, now -> limits.check(parties, other.name(), now), ifClosed)
                .thenComposeAsync(
                        refusal -> refusal.isPresent()
                                ? CompletableFuture.failedFuture(refusal.get())
                                : open(spec, origin),
                        loop);
    }

    /** A room that was unavailable may have been stored all the same, so its claim is left to lapse or be repeated. */
    private CompletableFuture<String> open(RoomSpec spec, String origin) {
        return rooms.open(spec).exceptionallyCompose(failure -> {
            boolean refused = Refusal.unwrap(failure) instanceof Refusal why && why.code() != ErrorCode.UNAVAILABLE;
            CompletableFuture<?> released = refused ? store.release(origin) : CompletableFuture.completedFuture(null);
            return released.thenCompose(done -> CompletableFuture.failedFuture(failure));
        });
    }

    private static void requireFitting(ClientMessage.Challenge request, Rules rules, GameTerms terms) {
        String title = rules.info().title();
        if (rules.info().dropIn()) {
            throw badOptions(title + " is a shared world. Send its link instead of a challenge.");
        }
        if (!rules.isForTwo(terms.options())) {
            throw badOptions("A challenge is between two players, and " + title + " is not a game for two.");
        }
        if (Boolean.TRUE.equals(request.rated()) && !terms.rated()) {
            throw Refusal.cannotBeRated(rules.info());
        }
        Integer seat = request.seat();
        if (seat != null && terms.rated()) {
            throw badOptions("The sides of a rated game are drawn, so you cannot choose yours.");
        }
        if (seat != null && (seat < 0 || seat >= SEATS)) {
            throw badOptions("The seats of a challenge are 0 and 1.");
        }
    }

    private static Refusal badOptions(String why) {
        return new Refusal(ErrorCode.BAD_OPTIONS, why);
    }
}
