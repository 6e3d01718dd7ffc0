package dev.parlour.server.tournament;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Status;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What may be asked of a tournament. Each command gives the entries to append, which are none if it has been done
 * already, or throws a {@link Refusal}. A {@code by} is the id of the player who asks.
 */
public final class TournamentCommands {
    private final TournamentState state;
    private final Format format;

    public TournamentCommands(TournamentState state) {
        this.state = state;
        format = state.created().format();
    }

    /** Makes a refusal with one of the protocol's reasons. */
    public static Refusal refused(String reason, String advice) {
        return new Refusal(ErrorCode.TOURNAMENT_REFUSED, advice, reason);
    }

    /** Enters a player. One who is in it hears so also after the start, which makes the request safe to resend. */
    public List<TournamentEntry> enter(SeatedPlayer player) {
        if (state.entrantOf(player.id()).filter(found -> !found.withdrawn()).isPresent()) {
            throw refused("already_entered", "You have already entered this tournament.");
        }
        requireUnfinished();
        if (state.status() == Status.PLAYING) {
            throw refused("already_started", "This tournament has already started, so it takes no more entrants.");
        }
        int most = TournamentLimits.maxEntrants(format);
        if (state.entrants().size() >= most) {
            throw refused(
                    "too_many_entrants",
                    "This tournament is full: %s has at most %d entrants.".formatted(formatName(), most));
        }
        List<Entrant> all = state.everEntered();
        if (all.stream().filter(was -> was.id().equals(player.id())).count() >= TournamentLimits.ENTRIES_PER_PLAYER) {
            throw refused(
                    "too_many_entrants",
                    "A player may enter one tournament at most %d times."
                            .formatted(TournamentLimits.ENTRIES_PER_PLAYER));
        }
        if (all.size() >= TournamentLimits.ENTRIES) {
            throw refused(
                    "too_many_entrants",
                    "A tournament takes at most %d entries, with those that were withdrawn."
                            .formatted(TournamentLimits.ENTRIES));
        }
        return List.of(new TournamentEntry.Entered(player));
    }

    /** Enters one of the server's bots, given the rules of the tournament's game. */
    public List<TournamentEntry> addBot(String by, Level level, Rules rules) {
        requireCreator(by, "add a bot");
        if (!rules.info().bots().contains(level)) {
            throw Refusal.noSuchBot(rules.info());
        }
        return enter(SeatedPlayer.serverBot(level, state.everEntered().size() + 1)
                .namedFor(rules, state.created().terms().options()));
    }

    /** Withdraws a player. A game of theirs that has been called is left for its room to decide. */
    public List<TournamentEntry> withdraw(String playerId) {
        return withdraw(state.entrantOf(playerId)
                .orElseThrow(() -> refused("not_entered", "You have not entered this tournament.")));
    }

    /** Withdraws an entrant at the creator's request, or at their own. */
    public List<TournamentEntry> remove(String by, int number) {
        Optional<Entrant> named = state.entrants().stream()
                .filter(entrant -> entrant.number() == number)
                .findFirst();
        if (named.filter(entrant -> entrant.id().equals(by)).isEmpty()) {
            requireCreator(by, "remove an entrant");
        }
        return withdraw(named.orElseThrow(
                () -> refused("not_entered", "This tournament has no entrant number " + number + ".")));
    }

    public List<TournamentEntry> start(String by) {
        requireCreator(by, "start it");
        // Quick games may all be over before a resent start arrives.
        if (state.status() != Status.OPEN && !state.isCancelled()) {
            throw refused("already_started", "This tournament has already started.");
        }
        requireUnfinished();
        int count = state.entrants().size();
        int least = TournamentLimits.minEntrants(format);
        if (count < least) {
            throw refused(
                    "too_few_entrants",
                    "Too few entrants: %s needs at least %d, and this one has %d."
                            .formatted(formatName(), least, count));
        }
        int rounds = format == Format.SWISS
                ? TournamentLimits.swissRounds(count, state.created().rounds())
                : RoundRobinSchedule.rounds(count);
        return List.of(new TournamentEntry.Started(rounds, seeding()));
    }

    public List<TournamentEntry> cancel(String by) {
        requireCreator(by, "cancel it");
        if (state.isCancelled()) {
            return List.of();
        }
        requireUnfinished();
        return List.of(new TournamentEntry.Ended(true));
    }

    /** Notes the present name of a player, if they are an entrant or the creator and it has changed. */
    public List<TournamentEntry> rename(Player player) {
        boolean changed = Stream.concat(
                        Stream.of(state.created().creator()),
                        state.entrantOf(player.id()).map(Entrant::player).stream())
                .anyMatch(was -> was.id().equals(player.id()) && !was.equals(player));
        return changed ? List.of(new TournamentEntry.Renamed(player)) : List.of();
    }

    /** Notes a game's room. It does so also after a cancellation, so that the room is found and ended. */
    public List<TournamentEntry> opened(int game, String room) {
        return state.game(game).isCurrent() && state.game(game).room() == null
                ? List.of(new TournamentEntry.Opened(game, room))
                : List.of();
    }

    /**
     * Notes how a game that was called has ended. Only the first report counts.
     *
     * @param reason as in {@link Result}. A game that was aborted counts for neither player.
     */
    public List<TournamentEntry> finished(int game, @Nullable Integer winner, String reason) {
        return state.game(game).isCurrent()
                ? List.of(new TournamentEntry.Decided(game, Outcomes.of(winner, reason)))
                : List.of();
    }

    private List<TournamentEntry> withdraw(Entrant entrant) {
        if (entrant.withdrawn()) {
            return List.of();
        }
        requireUnfinished();
        return List.of(new TournamentEntry.Withdrew(entrant.number()));
    }

    private List<Integer> seeding() {
        List<Entrant> order = new ArrayList<>(state.entrants());
        Collections.shuffle(order, new Random(state.created().secret().hashCode()));
        order.sort(Comparator.comparing(
                entrant -> entrant.seated().rating(), Comparator.nullsLast(Comparator.reverseOrder())));
        return order.stream().map(Entrant::number).toList();
    }

    private void requireCreator(String by, String action) {
        if (!state.isCreator(by)) {
            throw refused("not_creator", "Only the tournament's creator may " + action + ".");
        }
    }

    private void requireUnfinished() {
        if (state.status() == Status.OVER) {
            throw refused("over", state.isCancelled() ? "This tournament was cancelled." : "This tournament is over.");
        }
    }

    private String formatName() {
        return format == Format.SWISS ? "a Swiss" : "a round robin";
    }
}
