package dev.parlour.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.snakes.Snakes;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.testing.RaceGame;
import dev.parlour.server.testing.RecordingPeer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentBotsTest {
    private static final List<SeatedPlayer> BOTS =
            List.of(SeatedPlayer.serverBot(Level.EASY, 0), SeatedPlayer.serverBot(Level.EASY, 1));

    private static void think(HostFixture host) {
        while (!host.moveSearches.isEmpty()) {
            host.moveSearches.remove().run();
            host.settle();
        }
    }

    private static <T extends JournalEntry> List<T> stored(HostFixture host, String room, Class<T> kind) {
        return host.journal.rooms.get(room).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    @Test
    void twoOfTheServersBotsPlayAWholeGameWithNobodyThereAndNoPause() {
        HostFixture host = new HostFixture(new Battleship());
        String room = host.openInTournament(null, BOTS);
        think(host);

        assertThat(stored(host, room, JournalEntry.Ended.class))
                .extracting(JournalEntry.Ended::reason)
                .containsExactly("fleet_sunk");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBotPausesOnlyForAPerson(boolean isProgram) {
        HostFixture host = new HostFixture(new Battleship());
        RecordingPeer opponent = new RecordingPeer(new Player("id", "Deep", true, isProgram));
        String room = host.openInTournament(null, List.of(BOTS.get(0), new SeatedPlayer(opponent.player, null, null)));
        host.join(opponent, room);
        think(host);

        assertThat(stored(host, room, JournalEntry.Moved.class).isEmpty()).isEqualTo(!isProgram);
    }

    @Test
    void aRealTimeMatchOfBotsGoesOnAfterARestartWithNobodyThere() {
        HostFixture host = new HostFixture(new RaceGame.RealTime());
        String room = host.openInTournament(Payload.of(new RaceGame.Options(2, 20, 0, 20)), BOTS);
        host.pass(500);
        host.restart(true);
        host.submit(room, new RoomCommand.Wake());
        host.pass(4_000);

        assertThat(stored(host, room, JournalEntry.Ended.class))
                .extracting(JournalEntry.Ended::reason)
                .containsExactly("finish");
    }

    @Test
    void snakesIsPlayedByTwoAndLostByLeavingItsCountdown() {
        HostFixture host = new HostFixture(new Snakes());
        RecordingPeer anne = new RecordingPeer("Anne");
        String room = host.openInTournament(null, List.of(new SeatedPlayer(anne.player, null, null), BOTS.get(1)));
        host.join(anne, room);
        assertThat(anne.room().players()).hasSize(2);
        host.say(anne, new ClientMessage.Leave(room));

        assertThat(anne.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(1, Result.RESIGNED);
    }
}
