package dev.parlour.server.director;

import dev.parlour.server.tournament.TournamentCommands;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentState;
import java.util.List;
import java.util.function.Function;

/** A change to a tournament. It is asked again if another node has changed the tournament first, so it has no effects. */
interface TournamentCommand {
    /** Changes nothing, for a request that only reads. */
    TournamentCommand NONE = state -> List.of();

    /** Gives the entries to add, or throws a refusal. */
    List<TournamentEntry> entries(TournamentState state);

    static TournamentCommand of(Function<TournamentCommands, List<TournamentEntry>> call) {
        return state -> call.apply(new TournamentCommands(state));
    }

    /** Cancels a tournament with no request from its creator. */
    static TournamentCommand cancel() {
        return state ->
                new TournamentCommands(state).cancel(state.created().creator().id());
    }
}
