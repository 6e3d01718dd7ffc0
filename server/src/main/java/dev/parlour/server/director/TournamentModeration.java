package dev.parlour.server.director;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.store.Anonymiser;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.tournament.TournamentCommands;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentState;
import java.util.List;
import java.util.function.UnaryOperator;

/** What the operator does to tournaments. Each method waits until its work is stored, and is safe to repeat. */
public final class TournamentModeration {
    private final Director director;
    private final TournamentStore store;

    public TournamentModeration(Director director) {
        this.director = director;
        this.store = director.services().store();
    }

    /** Cancels the tournament of this code unless it is over, and says whether there is one. */
    public boolean cancel(String code) {
        if (!store.exists(code).join()) {
            return false;
        }
        director.submit(
                        code,
                        state -> isOver(state)
                                ? List.of()
                                : TournamentCommand.cancel().entries(state))
                .join();
        return true;
    }

    /** Withdraws a player everywhere, and cancels the tournaments that only they could have started. */
    public void expel(String playerId) {
        for (String code : store.naming(playerId).join()) {
            director.submit(code, state -> expel(state, playerId)).join();
        }
    }

    /** Takes a player's name out of every tournament. The new entry reaches the nodes that have read the old ones. */
    public void anonymise(Player player) {
        Player nameless = new Player(player.id(), Anonymiser.NAME, true, player.bot());
        UnaryOperator<Player> change = was -> was.id().equals(player.id()) ? nameless : was;
        for (String code : store.naming(player.id()).join()) {
            director.submit(code, state -> List.of(new TournamentEntry.Renamed(nameless)))
                    .join();
            store.rewrite(
                            code,
                            player.id(),
                            line -> TournamentJournal.write(
                                    TournamentJournal.read(line).withPlayers(change)))
                    .join();
        }
    }

    private static List<TournamentEntry> expel(TournamentState state, String playerId) {
        TournamentCommands commands = new TournamentCommands(state);
        if (state.status() == Tournament.Status.OPEN && state.isCreator(playerId)) {
            return commands.cancel(playerId);
        }
        return isOver(state) || state.entrantOf(playerId).isEmpty() ? List.of() : commands.withdraw(playerId);
    }

    private static boolean isOver(TournamentState state) {
        return state.status() == Tournament.Status.OVER;
    }
}
