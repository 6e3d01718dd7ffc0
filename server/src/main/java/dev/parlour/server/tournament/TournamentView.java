package dev.parlour.server.tournament;

import dev.parlour.protocol.Participant;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Bye;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.TournamentList;
import dev.parlour.server.room.GameTerms;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** What players see of a tournament at one version. It is worked out once, and serves any number of receivers. */
public final class TournamentView {
    private final TournamentState state;
    private final Tournament whole;

    public TournamentView(TournamentState state) {
        this.state = state;
        List<Standing> standings = Ranking.of(state);
        whole = with(state, standings, games(state, standings), state.byes());
    }

    /** Gives a tournament's line in a list, which needs no standings. */
    public static TournamentList.Item item(TournamentState state) {
        return TournamentList.Item.of(
                with(state, List.of(), List.of(), List.of()), state.entrants().size());
    }

    public Tournament tournament() {
        return whole;
    }

    /**
     * Gives the tournament with a player's part in it.
     *
     * @param brief whether to leave out the standings, games and byes of everyone else
     */
    public ServerMessage.Standings standings(String playerId, boolean brief) {
        Integer number = state.entrantOf(playerId).map(Entrant::number).orElse(null);
        List<Tournament.Game> own = whole.games().stream()
                .filter(game -> number != null && game.entrants().contains(number))
                .toList();
        String room = own.stream()
                .filter(game -> game.result() == null)
                .findFirst()
                .map(Tournament.Game::room)
                .orElse(null);
        Tournament shown = brief
                ? with(
                        state,
                        whole.standings().stream()
                                .filter(row -> Objects.equals(number, row.entrant()))
                                .toList(),
                        own,
                        whole.byes().stream()
                                .filter(bye -> Objects.equals(number, bye.entrant()))
                                .toList())
                : whole;
        return new ServerMessage.Standings(shown, state.isCreator(playerId), number, room);
    }

    private static Tournament with(
            TournamentState state, List<Standing> standings, List<Tournament.Game> games, List<Bye> byes) {
        TournamentEntry.Created created = state.created();
        GameTerms terms = created.terms();
        return new Tournament(
                state.code(),
                created.name(),
                created.creator().name(),
                terms.game(),
                terms.options(),
                terms.clock(),
                terms.rated(),
                created.format(),
                state.status(),
                state.isCancelled() ? true : null,
                state.round(),
                state.rounds(),
                created.date(),
                state.version(),
                TieBreaks.names(created.format()),
                standings,
                games,
                byes);
    }

    private static List<Tournament.Game> games(TournamentState state, List<Standing> standings) {
        Map<Integer, Participant> players =
                standings.stream().collect(Collectors.toMap(Standing::entrant, TournamentView::participant));
        return state.games().stream()
                .filter(game -> game.room() != null || game.outcome() != null)
                .map(game -> new Tournament.Game(
                        game.round(),
                        game.room(),
                        game.entrants().stream().map(players::get).toList(),
                        game.entrants(),
                        game.outcome()))
                .toList();
    }

    private static Participant participant(Standing row) {
        return new Participant(row.name(), row.guest(), row.bot(), row.level(), null, null, null, null, row.profile());
    }
}
