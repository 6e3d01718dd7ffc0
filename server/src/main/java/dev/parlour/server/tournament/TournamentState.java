package dev.parlour.server.tournament;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament.Bye;
import dev.parlour.protocol.Tournament.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A tournament after some entries. It never changes, so threads may share it. {@link TournamentCommands} and {@link
 * TournamentProgress} give the entries that come next, and {@link TournamentView} what players see.
 */
public final class TournamentState {
    private final String code;
    private final List<Entrant> entrants;
    private final List<ScheduledGame> games;
    private final List<Bye> byes;
    private TournamentEntry.Created created;
    private TournamentEntry.@Nullable Started started;
    private TournamentEntry.@Nullable Ended ended;
    private int version = 1;

    private TournamentState(String code, TournamentEntry.Created created) {
        this.code = code;
        this.created = created;
        entrants = new ArrayList<>();
        games = new ArrayList<>();
        byes = new ArrayList<>();
    }

    /** Folds a whole journal. */
    public static TournamentState of(String code, List<? extends TournamentEntry> entries) {
        if (entries.isEmpty() || !(entries.get(0) instanceof TournamentEntry.Created first)) {
            throw new IllegalArgumentException("The journal of tournament " + code + " lacks its first entry.");
        }
        return new TournamentState(code, first).after(entries.subList(1, entries.size()));
    }

    /** Gives the state after further entries. */
    public TournamentState after(List<? extends TournamentEntry> entries) {
        if (entries.isEmpty()) {
            return this;
        }
        TournamentState next = new TournamentState(code, created);
        next.entrants.addAll(entrants);
        next.games.addAll(games);
        next.byes.addAll(byes);
        next.started = started;
        next.ended = ended;
        next.version = version + entries.size();
        entries.forEach(next::apply);
        return next;
    }

    public String code() {
        return code;
    }

    /** Gives the first entry, with the creator under their present name. */
    public TournamentEntry.Created created() {
        return created;
    }

    /** Gives the count of entries so far. */
    public int version() {
        return version;
    }

    public Status status() {
        if (ended != null) {
            return Status.OVER;
        }
        return started == null ? Status.OPEN : Status.PLAYING;
    }

    public boolean isCancelled() {
        return ended != null && ended.cancelled();
    }

    public boolean isCreator(String playerId) {
        return created.creator().id().equals(playerId);
    }

    /** Gives the entrants in the order of entry, without those who withdrew before the start. */
    public List<Entrant> entrants() {
        Set<Integer> starters = new HashSet<>(seeding());
        return entrants.stream()
                .filter(entrant -> !entrant.withdrawn() || starters.contains(entrant.number()))
                .toList();
    }

    /** Finds a player among {@link #entrants}. */
    public Optional<Entrant> entrantOf(String playerId) {
        for (int i = entrants.size() - 1; i >= 0; i--) {
            if (entrants.get(i).id().equals(playerId)) {
                return Optional.of(entrants.get(i))
                        .filter(found -> !found.withdrawn() || seeding().contains(found.number()));
            }
        }
        return Optional.empty();
    }

    public Entrant entrant(int number) {
        return entrants.get(number - 1);
    }

    /** Gives the schedule so far, with the games that have not been called. */
    public List<ScheduledGame> games() {
        return Collections.unmodifiableList(games);
    }

    public ScheduledGame game(int number) {
        return games.get(number - 1);
    }

    /** Gives the games that have been called and have no room yet. */
    public List<ScheduledGame> toOpen() {
        return ended != null
                ? List.of()
                : games.stream()
                        .filter(game -> game.isCurrent() && game.room() == null)
                        .toList();
    }

    /** Gives the games that have a room and no result. A cancelled tournament may still have some. */
    public List<ScheduledGame> live() {
        return games.stream().filter(ScheduledGame::isLive).toList();
    }

    /** Gives the players of a game, by seat. */
    public List<Entrant> players(ScheduledGame game) {
        return game.entrants().stream().map(this::entrant).toList();
    }

    /** Gives the entrant's latest game that had a room and is over. */
    public Optional<ScheduledGame> lastFinished(int entrant) {
        return games.stream()
                .filter(game -> game.room() != null
                        && game.outcome() != null
                        && game.entrants().contains(entrant))
                .max(Comparator.comparingLong((ScheduledGame game) -> Objects.requireNonNull(game.calledAt()))
                        .thenComparingInt(ScheduledGame::number));
    }

    /** Says whether the entrant did not come to their last game. */
    public boolean missedLastGame(int entrant) {
        return lastFinished(entrant)
                .filter(game -> game.outcome() != null
                        && Outcomes.isForfeit(game.outcome())
                        && game.outcome().points().get(game.entrants().indexOf(entrant)) == 0)
                .isPresent();
    }

    /** Gives everyone who has ever entered, once for each time. */
    List<Entrant> everEntered() {
        return Collections.unmodifiableList(entrants);
    }

    List<Bye> byes() {
        return Collections.unmodifiableList(byes);
    }

    List<Integer> seeding() {
        return started == null ? List.of() : started.seeding();
    }

    /** Gives the number of rounds, if it is known yet. */
    @Nullable
    Integer rounds() {
        return started == null ? created.rounds() : Integer.valueOf(started.rounds());
    }

    /** Gives the earliest round with a game still to be decided, or else the last that was paired. */
    int round() {
        return games.stream()
                .filter(game -> game.outcome() == null)
                .findFirst()
                .map(ScheduledGame::round)
                .orElseGet(
                        () -> games.isEmpty() ? 0 : games.get(games.size() - 1).round());
    }

    private void apply(TournamentEntry entry) {
        if (entry instanceof TournamentEntry.Entered entered) {
            entrants.add(new Entrant(entrants.size() + 1, entered.entrant(), false));
        } else if (entry instanceof TournamentEntry.Renamed renamed) {
            rename(renamed.player());
        } else if (entry instanceof TournamentEntry.Withdrew withdrew) {
            Entrant was = entrant(withdrew.entrant());
            entrants.set(was.number() - 1, new Entrant(was.number(), was.seated(), true));
        } else if (entry instanceof TournamentEntry.Started start) {
            started = start;
        } else if (entry instanceof TournamentEntry.Paired paired) {
            schedule(paired);
        } else if (entry instanceof TournamentEntry.Called called) {
            called.games().forEach(number -> replace(game(number).called(called.date())));
        } else if (entry instanceof TournamentEntry.Opened opened) {
            replace(game(opened.game()).opened(opened.room()));
        } else if (entry instanceof TournamentEntry.Decided decided) {
            replace(game(decided.game()).decided(decided.outcome()));
        } else if (entry instanceof TournamentEntry.Ended end) {
            ended = end;
        } else {
            throw new IllegalArgumentException("Tournament " + code + " is created twice in its journal.");
        }
    }

    private void rename(Player player) {
        created = created.withPlayers(creator -> creator.id().equals(player.id()) ? player : creator);
        entrants.replaceAll(was -> was.id().equals(player.id())
                ? new Entrant(was.number(), was.seated().with(player), was.withdrawn())
                : was);
    }

    private void schedule(TournamentEntry.Paired paired) {
        for (TournamentEntry.Pairing pairing : paired.games()) {
            games.add(new ScheduledGame(
                    games.size() + 1, pairing.round(), List.of(pairing.first(), pairing.second()), null, null, null));
        }
        if (paired.bye() != null) {
            byes.add(paired.bye());
        }
    }

    private void replace(ScheduledGame game) {
        games.set(game.number() - 1, game);
    }
}
