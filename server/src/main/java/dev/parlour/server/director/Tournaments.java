package dev.parlour.server.director;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.TournamentList;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.store.Pagination;
import dev.parlour.server.tournament.TournamentCommands;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentState;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What players and readers ask of tournaments. The future of a player's request completes once it is answered. */
public final class Tournaments {
    /** A tournament with so many entries notes no more names at once, so that renaming cannot fill the store. */
    private static final int MOST_ENTRIES = 10_000;

    private final Director director;
    private final DirectorServices services;
    private final TournamentCreator creator;

    public Tournaments(Director director, TournamentCreator creator) {
        this.director = director;
        this.services = director.services();
        this.creator = creator;
    }

    /** Reads a code as people type it, or refuses it if no tournament could have it. */
    public static String code(String typed) {
        return RoomCodes.read(typed).orElseThrow(Tournaments::noSuchTournament);
    }

    static Refusal noSuchTournament() {
        return new Refusal(ErrorCode.NO_SUCH_TOURNAMENT, "No tournament has that code. Check it, or ask for its link.");
    }

    /** Gives a tournament as the store has it now, listed or not. */
    public CompletableFuture<Optional<Tournament>> find(String typed) {
        return RoomCodes.read(typed)
                .map(code -> director.submit(
                                code, TournamentCommand.NONE, (view, followers) -> Optional.of(view.tournament()))
                        .exceptionallyCompose(failure -> Refusal.unwrap(failure) instanceof Refusal refusal
                                        && refusal.code() == ErrorCode.NO_SUCH_TOURNAMENT
                                ? CompletableFuture.completedFuture(Optional.empty())
                                : CompletableFuture.failedFuture(failure)))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
    }

    /** Gives a page of the listed tournaments, or of those with one status. */
    public CompletableFuture<TournamentList> list(Tournament.@Nullable Status status, Pagination page) {
        return services.store().listed(status, page);
    }

    /** Creates a tournament on validated terms. */
    public CompletableFuture<?> create(
            Caller caller, ClientMessage.CreateTournament request, Rules rules, GameTerms terms) {
        return creator.create(caller.player(), request, rules, terms)
                .thenCompose(code -> answer(caller, code, TournamentCommand.NONE));
    }

    public CompletableFuture<Subscription> follow(Caller caller, String code, boolean brief) {
        return director.submit(code, TournamentCommand.NONE, (view, followers) -> followers.add(caller, brief, view));
    }

    /** Carries out a request that changes a tournament. */
    public CompletableFuture<?> request(Caller caller, String code, ClientMessage.ToTournament request) {
        String by = caller.player().id();
        if (request instanceof ClientMessage.Enter enter) {
            Level level = enter.bot();
            return level == null
                    ? enter(caller, code)
                    : answer(caller, code, state -> new TournamentCommands(state).addBot(by, level, rules(state)));
        }
        if (request instanceof ClientMessage.Withdraw withdraw) {
            Integer number = withdraw.entrant();
            return answer(
                    caller,
                    code,
                    TournamentCommand.of(
                            commands -> number == null ? commands.withdraw(by) : commands.remove(by, number)));
        }
        if (request instanceof ClientMessage.StartTournament) {
            return answer(caller, code, state -> start(state, by));
        }
        if (request instanceof ClientMessage.CancelTournament) {
            return answer(caller, code, TournamentCommand.of(commands -> commands.cancel(by)));
        }
        throw new IllegalArgumentException(request.getClass().getSimpleName() + " changes no tournament.");
    }

    /** Shows a player's new name. If that fails, it is noted when their next game opens. */
    public void rename(String code, Player player) {
        director.submit(
                code,
                state -> state.version() < MOST_ENTRIES ? new TournamentCommands(state).rename(player) : List.of());
    }

    private CompletableFuture<?> enter(Caller caller, String code) {
        return services.games().eligible(caller.player().id()).thenCompose(found -> {
            var eligible = found.orElseThrow(Refusal::banned);
            JoiningPlayer player = JoiningPlayer.of(eligible.player(), eligible.ratings());
            return answer(caller, code, state -> new TournamentCommands(state).enter(player.seatedIn(rules(state))));
        });
    }

    private List<TournamentEntry> start(TournamentState state, String by) {
        List<TournamentEntry> entries = new TournamentCommands(state).start(by);
        rules(state); // It could open no game without them.
        return entries;
    }

    private Rules rules(TournamentState state) {
        GameTerms terms = state.created().terms();
        return services.catalog()
                .find(terms.game(), terms.version())
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_GAME,
                        "This tournament needs version %d of %s, which the server lacks."
                                .formatted(terms.version(), terms.game())));
    }

    private CompletableFuture<String> answer(Caller caller, String code, TournamentCommand command) {
        return director.submit(code, command, (view, followers) -> {
            followers.answer(caller, view);
            return code;
        });
    }
}
