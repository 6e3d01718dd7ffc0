package dev.parlour.server.director;

import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.account.TextValidator;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.tournament.TournamentCommands;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentLimits;
import dev.parlour.server.tournament.TournamentState;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Checks a request for a tournament and stores its first entry. Its code follows from the request's key, as a room's does. */
public final class TournamentCreator {
    private final TournamentStore store;
    private final TextValidator textValidator;
    private final TimeSource time;
    private final int most;
    private final int mostOfAPlayer;

    /** Makes the creator. With {@code lifted} there is no cap for a player. */
    public TournamentCreator(
            DirectorServices services, TextValidator textValidator, LimitOptions limits, boolean lifted) {
        this.store = services.store();
        this.time = services.time();
        this.textValidator = textValidator;
        most = limits.tournaments;
        mostOfAPlayer = lifted ? Integer.MAX_VALUE : limits.playerTournaments;
    }

    /** Gives the code of the new tournament, or of the one that this key has already led to. */
    CompletableFuture<String> create(
            Player creator, ClientMessage.CreateTournament request, Rules rules, GameTerms terms) {
        if (creator.guest()) {
            throw TournamentCommands.refused(
                    "not_registered", "Only a registered player can create a tournament. Register or log in first.");
        }
        requireFitting(request, rules, terms);
        TournamentEntry.Created created = new TournamentEntry.Created(
                time.date(),
                UUID.randomUUID().toString(),
                creator,
                name(request, rules),
                terms,
                request.format(),
                request.rounds(),
                !Boolean.FALSE.equals(request.listed()));
        String key = Objects.requireNonNullElseGet(
                request.key(), () -> UUID.randomUUID().toString());
        return store(created, Seed.sha256Hex("tournament " + creator.id() + " " + key), 0);
    }

    private CompletableFuture<String> store(TournamentEntry.Created created, String origin, int attempt) {
        // The first letter lets a box that takes either kind of code try the likelier kind first.
        String code = "T" + RoomCodes.derive(origin, attempt).substring(1);
        List<TournamentEntry> entries = List.of(created);
        TournamentStore.Change first = TournamentJournal.change(null, entries, TournamentState.of(code, entries));
        return store.create(origin, created.creator().id(), created.listed(), first, this::checkLimits)
                .thenCompose(holder -> holder.equals(origin)
                        ? CompletableFuture.completedFuture(code)
                        : store(created, origin, attempt + 1));
    }

    private Optional<Refusal> checkLimits(TournamentStore.Counts unfinished) {
        if (unfinished.own() >= mostOfAPlayer) {
            return tooMany(
                    "You can have at most %d unfinished tournaments. Finish or cancel one first.", mostOfAPlayer);
        }
        return unfinished.all() >= most
                ? tooMany("This server takes at most %d unfinished tournaments. Try again later.", most)
                : Optional.empty();
    }

    private static Optional<Refusal> tooMany(String advice, int limit) {
        return Optional.of(TournamentCommands.refused("too_many_tournaments", advice.formatted(limit)));
    }

    private String name(ClientMessage.CreateTournament request, Rules rules) {
        String typed = request.name();
        return typed == null || typed.isBlank()
                ? rules.info().title() + (request.format() == Tournament.Format.SWISS ? " Swiss" : " round robin")
                : textValidator.tournamentName(typed);
    }

    private static void requireFitting(ClientMessage.CreateTournament request, Rules rules, GameTerms terms) {
        String title = rules.info().title();
        if (rules.info().dropIn() || !rules.isForTwo(terms.options())) {
            throw new Refusal(
                    ErrorCode.BAD_OPTIONS,
                    "A tournament needs a game for two players, and " + title + " is not one with these options.");
        }
        if (Boolean.TRUE.equals(request.rated()) && !terms.rated()) {
            throw Refusal.cannotBeRated(rules.info());
        }
        TournamentLimits.checkRounds(request.format(), request.rounds());
    }
}
