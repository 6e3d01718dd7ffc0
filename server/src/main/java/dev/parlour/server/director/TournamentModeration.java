package dev.parlour.server.director;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.Anonymiser;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.tournament.TournamentCommands;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentState;
import java.util.List;
import java.util.concurrent.CompletionException;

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
        TournamentCommand cancel =
                state -> isOver(state) ? List.of() : TournamentCommand.cancel().entries(state);
        if (!run(code, cancel)) {
            store.endUnread(code, TournamentJournal.write(new TournamentEntry.Ended(true)))
                    .join();
        }
        return true;
    }

    /**
     * Withdraws a player everywhere, and cancels the tournaments that only they could have started. One that cannot be
     * run is passed over. If it is mended, it finds the ban when the player's next game opens.
     */
    public void expel(String playerId) {
        for (String code : store.naming(playerId).join()) {
            run(code, state -> expel(state, playerId));
        }
    }

    /** Takes a player's name out of every tournament. The new entry reaches the nodes that have read the old ones. */
    public void anonymise(Player player) {
        Player nameless = new Player(player.id(), Anonymiser.NAME, true, player.bot());
        for (String code : store.naming(player.id()).join()) {
            if (!run(code, state -> List.of(new TournamentEntry.Renamed(nameless)))) {
                store.unlistIfCreatedBy(code, player.id()).join();
            }
            store.rewrite(code, player.id(), line -> anonymised(line, player, nameless))
                    .join();
        }
    }

    /** Carries out a command and returns true, unless the tournament cannot be run, as when an entry is damaged. */
    private boolean run(String code, TournamentCommand command) {
        try {
            director.submit(code, command).join();
            return true;
        } catch (CompletionException e) {
            if (e.getCause() instanceof Refusal refusal && refusal.code() == ErrorCode.INTERNAL) {
                return false;
            }
            throw e;
        }
    }

    /** In a line that cannot be read, the name is replaced as text. */
    private static String anonymised(String line, Player player, Player nameless) {
        try {
            return TournamentJournal.write(
                    TournamentJournal.read(line).withPlayers(was -> was.id().equals(player.id()) ? nameless : was));
        } catch (BadJsonException damaged) {
            return line.replace(Codec.write(player.name()), Codec.write(nameless.name()));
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
