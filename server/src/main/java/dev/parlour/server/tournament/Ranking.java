package dev.parlour.server.tournament;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Standing;
import java.util.ArrayList;
import java.util.List;

/** Puts the entrants in order, by points and then by the tie-breaks. Those whom nothing parts share a place. */
final class Ranking {

    private record Row(ScoreCard card, List<Double> tieBreaks) {}

    private Ranking() {}

    static List<Standing> of(TournamentState state) {
        Format format = state.created().format();
        int round = state.round();
        List<Row> rows = ScoreCard.of(state).stream()
                .map(card -> new Row(card, TieBreaks.of(format, card, round)))
                .sorted(Ranking::compare)
                .toList();
        EntrantNames names = new EntrantNames(state.entrants());
        List<Standing> standings = new ArrayList<>();
        int place = 1;
        for (int i = 0; i < rows.size(); i++) {
            if (i > 0 && compare(rows.get(i - 1), rows.get(i)) != 0) {
                place = i + 1;
            }
            standings.add(standing(rows.get(i), place, names));
        }
        return List.copyOf(standings);
    }

    private static int compare(Row one, Row other) {
        int order = Double.compare(other.card().points(), one.card().points());
        for (int i = 0; order == 0 && i < one.tieBreaks().size(); i++) {
            order = other.tieBreaks().get(i).compareTo(one.tieBreaks().get(i));
        }
        return order;
    }

    private static Standing standing(Row row, int place, EntrantNames names) {
        ScoreCard card = row.card();
        Entrant entrant = card.entrant();
        Player player = entrant.player();
        int wins = card.games(1);
        int draws = card.games(0.5);
        int losses = card.games(0);
        return new Standing(
                entrant.number(),
                place,
                names.of(entrant),
                player.guest(),
                player.bot(),
                entrant.seated().level(),
                player.profile(),
                card.points(),
                wins + draws + losses,
                wins,
                draws,
                losses,
                row.tieBreaks(),
                entrant.withdrawn() ? true : null);
    }
}
