package dev.parlour.server.director;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentState;
import dev.parlour.server.tournament.TournamentView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** This node's copy of one tournament, which never has more than the store does. Its methods wait for the store. */
final class TournamentJournal {
    private final String code;
    private final TournamentStore store;
    private volatile @Nullable TournamentState state;
    private @Nullable TournamentView view;

    TournamentJournal(String code, TournamentStore store) {
        this.code = code;
        this.store = store;
    }

    static String write(TournamentEntry entry) {
        return Payload.ofKind(entry).toString();
    }

    static TournamentEntry read(String line) {
        return Payload.parse(line).asOneOf(TournamentEntry.class);
    }

    /** Says whether there is nothing left to do for a tournament. A cancelled one must still end its games. */
    static boolean isSettled(TournamentState state) {
        return state.status() == Tournament.Status.OVER && state.live().isEmpty();
    }

    /** Describes for the store how these entries lead from one state, or from none, to the next. */
    static TournamentStore.Change change(
            @Nullable TournamentState before, List<TournamentEntry> entries, TournamentState after) {
        Map<String, Boolean> players = players(after);
        for (TournamentEntry entry : entries) {
            if (entry instanceof TournamentEntry.Entered entered
                    && !entered.entrant().isServerBot()) {
                players.putIfAbsent(entered.entrant().id(), false); // They have withdrawn in the same commit.
            }
        }
        if (before != null) {
            players(before).forEach((id, active) -> {
                players.putIfAbsent(id, false);
                players.remove(id, active);
            });
        }
        return new TournamentStore.Change(
                after.version() - entries.size(),
                entries.stream().map(TournamentJournal::write).toList(),
                TournamentView.item(after),
                isSettled(after),
                players);
    }

    /** Gives the state as it was last read or written, if there is one. Any thread may ask. */
    @Nullable
    TournamentState known() {
        return state;
    }

    /** Folds the entries that this node lacks, and gives the state, or null if no tournament has the code. */
    @Nullable
    TournamentState catchUp() {
        TournamentState was = state;
        List<TournamentEntry> added = store.entries(code, was == null ? 0 : was.version()).join().stream()
                .map(TournamentJournal::read)
                .toList();
        if (!added.isEmpty()) {
            adopt(was == null ? TournamentState.of(code, added) : was.after(added));
        }
        return state;
    }

    /** Stores the entries of a draft and returns true, unless another node has added some first. */
    boolean commit(Draft draft) {
        if (draft.entries().isEmpty()) {
            return true;
        }
        boolean stored =
                store.append(change(state, draft.entries(), draft.state())).join();
        if (stored) {
            adopt(draft.state());
        }
        return stored;
    }

    TournamentView view() {
        if (view == null) {
            view = new TournamentView(Objects.requireNonNull(state));
        }
        return view;
    }

    private void adopt(TournamentState next) {
        state = next;
        view = null;
    }

    /** Says of the creator and each entrant whether they still have a part to play. */
    private static Map<String, Boolean> players(TournamentState state) {
        boolean unfinished = state.status() != Tournament.Status.OVER;
        Map<String, Boolean> players = new HashMap<>();
        state.entrants().stream()
                .filter(entrant -> !entrant.seated().isServerBot())
                .forEach(entrant -> players.put(entrant.id(), unfinished && !entrant.withdrawn()));
        players.put(state.created().creator().id(), unfinished);
        return players;
    }
}
