package dev.parlour.server.director;

import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentState;
import java.util.ArrayList;
import java.util.List;

/** Entries that are gathered for one commit, and the state that they lead to. */
final class Draft {
    private final List<TournamentEntry> entries = new ArrayList<>();
    private TournamentState state;

    Draft(TournamentState stored) {
        state = stored;
    }

    /** Adds a command's entries, unless it throws a refusal. */
    void add(TournamentCommand command) {
        List<TournamentEntry> added = command.entries(state);
        state = state.after(added);
        entries.addAll(added);
    }

    List<TournamentEntry> entries() {
        return entries;
    }

    TournamentState state() {
        return state;
    }
}
