package dev.parlour.server.director;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Result;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.room.TournamentGame;
import dev.parlour.server.store.TournamentGames.Fate;
import dev.parlour.server.tournament.Entrant;
import dev.parlour.server.tournament.ScheduledGame;
import dev.parlour.server.tournament.TournamentState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one tournament's rooms in step with its entries. All that it does follows from the stored state and is safe to
 * repeat, so it may be done by several nodes at once, or cut short at any point.
 */
final class TournamentRooms {
    private static final Logger LOG = LoggerFactory.getLogger(TournamentRooms.class);

    /** How long people get to see a result before their next game opens. */
    private static final long PAUSE_MILLIS = 4_000;

    private static final long RETRY_MILLIS = 1_000;

    /** How long the operator has to mend or install a game that cannot be run, before it is given up. */
    private static final long MEND_MILLIS = Duration.ofMinutes(10).toMillis();

    private final DirectorServices services;
    private final Function<TournamentCommand, CompletableFuture<?>> submit;

    /** The numbers of the games that this node is opening. */
    private final Set<Integer> opening = ConcurrentHashMap.newKeySet();

    /** By the number of a game that cannot be run, the date at which this node first found that. */
    private final Map<Integer, Long> unrunnableSince = new ConcurrentHashMap<>();

    private volatile long refusedAt;

    TournamentRooms(DirectorServices services, Function<TournamentCommand, CompletableFuture<?>> submit) {
        this.services = services;
        this.submit = submit;
    }

    boolean isOpening() {
        return !opening.isEmpty();
    }

    /** Gives the commands that record the games which have ended. It waits for the store. */
    List<TournamentCommand> results(TournamentState state) {
        List<ScheduledGame> live = state.live();
        Map<String, Fate> fates = services.games()
                .fates(live.stream().map(TournamentRooms::roomOf).toList())
                .join();
        List<TournamentCommand> results = new ArrayList<>();
        for (ScheduledGame game : live) {
            Fate fate = fates.get(roomOf(game));
            if (fate instanceof Fate.Finished finished) {
                Result result = finished.result();
                results.add(TournamentCommand.of(
                        commands -> commands.finished(game.number(), result.winner(), result.reason())));
            } else if (fate instanceof Fate.Running) {
                unrunnableSince.remove(game.number());
            } else if (fate instanceof Fate.Gone || isGivenUp(game) || state.isCancelled()) {
                results.add(calledOff(game));
            }
        }
        return results;
    }

    /**
     * Opens the games that are called, and ends those of a cancelled tournament or a withdrawn player. Returns false if
     * some game has no room yet, so that this should be called again soon.
     */
    boolean openAndEnd(TournamentState state) {
        for (ScheduledGame game : state.live()) {
            if (state.isCancelled()) {
                services.rooms().submit(roomOf(game), new RoomCommand.End());
            } else if (!unrunnableSince.containsKey(game.number())) {
                state.players(game).stream()
                        .filter(Entrant::withdrawn)
                        .forEach(left -> services.rooms().submit(roomOf(game), new RoomCommand.Expel(left.id())));
            }
        }
        List<ScheduledGame> called = state.toOpen();
        for (ScheduledGame game : called) {
            if (millisSince(refusedAt) >= RETRY_MILLIS && !isPausing(state, game) && opening.add(game.number())) {
                open(state, game)
                        .exceptionallyCompose(failure -> refused(state, game, Refusal.unwrap(failure)))
                        .whenComplete((done, failure) -> opening.remove(game.number()));
            }
        }
        return called.isEmpty();
    }

    private boolean isPausing(TournamentState state, ScheduledGame game) {
        return millisSince(Objects.requireNonNull(game.calledAt())) < PAUSE_MILLIS
                && state.players(game).stream()
                        .anyMatch(entrant -> !entrant.player().bot()
                                && state.lastFinished(entrant.number()).isPresent());
    }

    private CompletableFuture<Void> open(TournamentState state, ScheduledGame game) {
        GameTerms terms = state.created().terms();
        Rules rules = services.catalog().find(terms.game(), terms.version()).orElse(null);
        if (rules == null) {
            return CompletableFuture.failedFuture(Refusal.missingRules(terms.game(), terms.version()));
        }
        List<Entrant> players = state.players(game);
        List<Integer> missedLast = IntStream.range(0, players.size())
                .filter(seat -> state.missedLastGame(players.get(seat).number()))
                .boxed()
                .toList();
        TournamentGame mark = new TournamentGame(state.code(), state.created().name(), game.round(), missedLast);
        String key = "tournament " + state.created().secret() + " " + game.number();
        return seated(players.get(0), rules)
                .thenCombine(seated(players.get(1), rules), List::of)
                .thenCompose(seats -> services.rooms().open(RoomSpec.ofTournament(key, terms, seats, mark)))
                .thenCompose(room -> record(TournamentCommand.of(commands -> commands.opened(game.number(), room))));
    }

    /** Gives an entrant as they are now. This also catches a ban or a new name that the tournament has not heard of. */
    private CompletableFuture<SeatedPlayer> seated(Entrant entrant, Rules rules) {
        if (entrant.seated().isServerBot() || entrant.withdrawn()) {
            return CompletableFuture.completedFuture(entrant.seated());
        }
        return services.games().eligible(entrant.id()).thenApply(found -> {
            if (found.isEmpty()) {
                record(TournamentCommand.of(commands -> commands.withdraw(entrant.id())));
                return entrant.seated();
            }
            if (!found.get().player().equals(entrant.player())) {
                record(TournamentCommand.of(
                        commands -> commands.rename(found.get().player())));
            }
            return JoiningPlayer.of(found.get().player(), found.get().ratings()).seatedIn(rules);
        });
    }

    /** A room that cannot be opened costs nobody a game, since it is tried again. */
    private CompletableFuture<Void> refused(TournamentState state, ScheduledGame game, Throwable failure) {
        ErrorCode code = failure instanceof Refusal refusal ? refusal.code() : ErrorCode.INTERNAL;
        if (code == ErrorCode.NO_SUCH_ROOM) {
            return record(calledOff(game)); // It was opened before, and has been set aside.
        }
        if (code == ErrorCode.UNKNOWN_GAME && isGivenUp(game)) {
            LOG.warn("Tournament {} is cancelled, because its game cannot be run", state.code());
            return record(TournamentCommand.cancel());
        }
        if (code != ErrorCode.UNAVAILABLE && millisSince(refusedAt) >= MEND_MILLIS) {
            LOG.warn("Tournament {} waits to open a game: {}", state.code(), failure.getMessage());
        }
        refusedAt = services.time().date();
        return CompletableFuture.completedFuture(null);
    }

    private CompletableFuture<Void> record(TournamentCommand command) {
        return submit.apply(command).thenRun(() -> {});
    }

    /** Notes that a game cannot be run, and says whether that has been so for too long. */
    private boolean isGivenUp(ScheduledGame game) {
        return millisSince(unrunnableSince.computeIfAbsent(
                        game.number(), first -> services.time().date()))
                >= MEND_MILLIS;
    }

    /** A date far in the future counts as long ago, so that a clock which is set back holds nothing up. */
    private long millisSince(long date) {
        return Math.abs(services.time().date() - date);
    }

    private static TournamentCommand calledOff(ScheduledGame game) {
        return TournamentCommand.of(commands -> commands.finished(game.number(), null, Result.ABORTED));
    }

    private static String roomOf(ScheduledGame game) {
        return Objects.requireNonNull(game.room());
    }
}
