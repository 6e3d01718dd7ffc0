package dev.parlour.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A random side, a clock of one's own and a bot's strength, in both of the terminal's modes. */
class TermsTest extends FullScreenTestBase {
    private Listing listing(String code) throws InterruptedException {
        return new ParlourApi(settings().server()).listings(List.of(code)).get(0);
    }

    @Test
    void theMenusSetUpABotWithAStrengthAndAClockThatIsRemembered() throws Exception {
        try (var anne = open("Anne", VirtualTerminal.game("chess"))) {
            anne.choose("Play a bot")
                    .choose("Standard")
                    .choose("Clock: no clock")
                    .choose("Your own");
            anne.await("Minutes each")
                    .type("soon\n")
                    .await("Write a clock like")
                    .type("2,5 + 1\n");
            anne.await("Clock: 2 min 30 s + 1 s a move")
                    .choose("By strength")
                    .choose("Strength 2")
                    .choose("Random");

            Listing room = listing(anne.roomCode());
            assertThat(room.clock()).isEqualTo(new TimeControl(150, 1));
            assertThat(room.options().json().path("strength").asInt()).isEqualTo(2);
        }
        var again = open("Ben", VirtualTerminal.game("chess"));
        again.choose("Play a friend").choose("Standard").await("1 min each").await("2 min 30 s + 1 s a move");
    }

    @Test
    void thePlainMenusDoTheSame() throws Exception {
        piped("play")
                .type("chess\nclock\n0+1\n90s+1\nplay a bot\nstandard\nby strength\n3\nrandom")
                .sees("from 1 second to 30 days")
                .sees("strength 3, 1 min 30 s + 1 s a move")
                .endInput()
                .succeeds();
    }

    @Test
    void aStrengthIsNotSentBetweenPeople() throws Exception {
        RunningCommand host = piped("play chess --private --seat RANDOM --option strength=3");

        assertThat(listing(host.roomCode()).options().json().has("strength")).isFalse();
        host.interrupt();
    }

    @Test
    void aRandomSeatIsAnyThatNoBotHasAndARetryDrawsTheSame() {
        try (var client = ParlourClient.connect(settings(), event -> {})) {
            List<Level> bots = Arrays.asList(Level.EASY, null, Level.EASY, null);
            List<Integer> seats = new ArrayList<>();
            for (int key = 0; key < 60 && Set.copyOf(seats).size() < 2; key++) {
                var create = new ClientMessage.Create("spades", null, null, null, null, null, "k" + key, bots, true);
                var room = (ServerMessage.Room) client.request(create).join();
                var again = (ServerMessage.Room) client.request(create).join();
                assertThat(again.room()).isEqualTo(room.room());
                assertThat(again.seat()).isEqualTo(room.seat());
                seats.add(room.seat());
                client.request(new ClientMessage.Leave(room.room())).join();
            }
            assertThat(seats).containsOnly(1, 3);
            assertThat(client.request(new ClientMessage.Create("chess", null, null, null, 0, null, null, null, true)))
                    .failsWithin(Duration.ofSeconds(30))
                    .withThrowableThat()
                    .withMessageContaining("either");
        }
    }

    @Test
    void flagsThatCannotGoTogetherGetOnePlainLine() throws Exception {
        for (var mistake : Map.of(
                        "play --challenge Ben", "needs a GAME",
                        "play chess --rated", "goes with --challenge",
                        "play chess --challenge Ben --rated --side white", "are drawn",
                        "play chess --challenge Ben --bot easy", "only one of",
                        "play chess --private --seat left", "a number or random",
                        "play --join ZZZZZZZZ --seat random", "a room that you open")
                .entrySet()) {
            assertThat(piped(mistake.getKey()).failsWith(2)).hasLineCount(1).contains(mistake.getValue());
        }
    }
}
