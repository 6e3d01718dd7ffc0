package dev.parlour.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Format;
import java.util.List;
import org.junit.jupiter.api.Test;

class TournamentJournalTest {
    private final TestTournament cup = TestTournament.started(Format.SWISS, 3, 1);

    @Test
    void theStoredFormatStaysAsItIs() {
        cup.append(cup.commands().rename(new Player("p1", "Ann", false, false)));
        cup.withdraw(2);
        cup.finish(cup.gameOf(1), 0, Result.NO_SHOW);
        List<String> stored = """
                {"kind":"created","date":1000,"secret":"secret0","creator":{"id":"creator","name":"Teacher","guest":false,"bot":false},\
                "name":"Cup","terms":{"game":"tictactoe","version":1,"options":{},"rated":false},"format":"swiss","rounds":1,"listed":false}
                {"kind":"entered","entrant":{"player":{"id":"p1","name":"Player 1","guest":true,"bot":false},"rating":2999,"serverBot":false}}
                {"kind":"entered","entrant":{"player":{"id":"p2","name":"Player 2","guest":true,"bot":false},"rating":2998,"serverBot":false}}
                {"kind":"entered","entrant":{"player":{"id":"p3","name":"Player 3","guest":true,"bot":false},"rating":2997,"serverBot":false}}
                {"kind":"started","rounds":1,"seeding":[1,2,3]}
                {"kind":"paired","games":[{"round":1,"first":1,"second":2}],"bye":{"round":1,"entrant":3}}
                {"kind":"called","date":1004,"games":[1]}
                {"kind":"opened","game":1,"room":"ROOM1"}
                {"kind":"renamed","player":{"id":"p1","name":"Ann","guest":false,"bot":false}}
                {"kind":"withdrew","entrant":2}
                {"kind":"decided","game":1,"outcome":{"winner":0,"reason":"no_show","points":[1.0,0.0],"forfeit":true}}
                {"kind":"ended","cancelled":false}
                """.lines().toList();

        assertThat(cup.journal).map(entry -> Payload.ofKind(entry).toString()).isEqualTo(stored);
        List<TournamentEntry> read = stored.stream()
                .map(line -> Payload.parse(line).asOneOf(TournamentEntry.class))
                .toList();
        assertThat(new TournamentView(TournamentState.of("CODE", read)).tournament())
                .isEqualTo(cup.view());
    }

    @Test
    void laterEntriesLeaveAnEarlierStateAsItWas() {
        TournamentState before = cup.state;
        String shown = Codec.write(cup.view());
        cup.withdraw(2);
        cup.win(1);

        assertThat(Codec.write(new TournamentView(before).tournament())).isEqualTo(shown);
        assertThat(cup.state.version()).isEqualTo(cup.journal.size());
    }

    @Test
    void everyNameInAJournalCanBeReplaced() {
        cup.append(cup.commands().rename(new Player("p1", "Ann", false, false)));
        cup.win(1);

        assertThat(cup.journal)
                .map(entry -> entry.withPlayers(was -> new Player(was.id(), "Gone", true, false))
                        .toString())
                .noneMatch(line -> line.matches(".*(Ann|Teacher|Player \\d).*"));
    }

    @Test
    void eachReceiverIsToldTheirOwnPartAndNobodysId() {
        TournamentView view = new TournamentView(cup.state);

        assertThat(view.standings("p2", false))
                .isEqualTo(new ServerMessage.Standings(view.tournament(), false, 2, "ROOM1"));
        assertThat(view.standings(TestTournament.CREATOR, false))
                .isEqualTo(new ServerMessage.Standings(view.tournament(), true, null, null));
        assertThat(Codec.write(view.tournament())).doesNotContain("secret0", "\"p1\"");
        Tournament brief = view.standings("p3", true).tournament();
        assertThat(brief.standings()).extracting("entrant", "place").containsExactly(tuple(3, 1));
        assertThat(brief.games()).isEmpty();
        assertThat(view.standings("p1", true).tournament().games()).hasSize(1);
    }
}
