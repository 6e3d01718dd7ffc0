package dev.parlour.cli.bot;

import static dev.parlour.cli.RunningCommand.withArguments;
import static dev.parlour.protocol.Tournament.Format.ROUND_ROBIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.server.Server;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TournamentBotTest {
    @AutoClose
    private final Server server;

    @AutoClose
    private final Organiser organiser;

    private String code = "";

    TournamentBotTest() throws Exception {
        server = CommandTestBase.newServer();
        organiser = new Organiser("127.0.0.1:" + server.port());
    }

    @BeforeEach
    void create() {
        code = organiser.create(ROUND_ROBIN, "mini", null);
    }

    private RunningCommand bot(String... flags) throws IOException {
        return withArguments(organiser.botCommand(code), flags);
    }

    @Test
    void aBotThatIsStartedAgainGoesOnAndAProgramThatNeverStartsLosesEachGame() throws Exception {
        RunningCommand stopped = bot("--account=Robo").type("open sesame").reports("Waiting for Teacher");
        stopped.interrupt();
        stopped.reports("Run the same command to go on");
        RunningCommand broken = bot("--name=Broken", "--json", "--exec=echo oops >&2; exit 3");
        organiser.startWith(code, 2);
        RunningCommand returned = bot("--account=Robo").type("open sesame");

        assertThat(returned.succeeds().lines())
                .hasSize(3)
                .endsWith("Cup is over. Robo finished in place 1 with 2 points: 2 won, 0 drawn, 0 lost.");
        assertThat(returned.err()).contains("Already entered in Cup", "playing Broken");
        assertThat(broken.succeeds().lines())
                .endsWith("{\"tournament\":\"" + code + "\",\"place\":2,\"points\":0.0,\"played\":2}");
        assertThat(broken.err()).contains("did not start", "forfeits: it exited with status 3", "stderr: oops");
        assertThat(organiser.awaitEnd(code).games()).hasSize(2);
        assertThat(bot("--name=Late").failsWith(1)).containsAnyOf("over", "started");
    }

    @Test
    void ofTwoCopiesOfOneBotOneStopsAndSaysWhy() throws Exception {
        RunningCommand first = bot("--account=Twin").type("open sesame").reports("Waiting for Teacher");
        RunningCommand second = bot("--account=Twin").type("open sesame").reports("Waiting for Teacher");
        // The teacher never comes, so the game goes on waiting.
        organiser.ask(new ClientMessage.Enter(code, null));
        organiser.startWith(code, 2);

        RunningCommand stopped = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> Stream.of(first, second)
                                .filter(copy -> copy.err().contains("a second copy of the bot"))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
        assertThat(stopped.failsWith(1)).doesNotContain("Run the same command");
        organiser.ask(new ClientMessage.CancelTournament(code));
        assertThat(List.of(first.status(), second.status())).containsOnly(1);
    }

    @Test
    void aGuestWithdrawsWhenItStopsAndOthersAreToldOfRemovalAndCancelling() throws Exception {
        RunningCommand removed = bot("--name=Removed").reports("Entered Cup");
        RunningCommand stopped = bot("--name=Stopped").reports("Entered Cup");
        RunningCommand last = bot("--name=Last").reports("Entered Cup");

        stopped.interrupt();
        stopped.reports("The bot has withdrawn");
        assertThat(organiser.ask(new ClientMessage.Withdraw(code, 1)).standings())
                .singleElement()
                .matches(row -> row.name().equals("Last"));
        assertThat(removed.failsWith(1)).contains("The bot is out of Cup");
        organiser.ask(new ClientMessage.CancelTournament(code));
        assertThat(last.failsWith(1)).contains("Cup was cancelled.");
    }

    @Test
    void aBotThatCannotPlayDoesNotEnter() throws Exception {
        assertThat(bot("--game=chess").failsWith(2)).contains("plays battleship, not chess");
        assertThat(bot("--uci=true").failsWith(2)).contains("plays chess, not battleship");
        assertThat(bot("--exec=./no-such-bot").failsWith(2)).contains("Cannot run ./no-such-bot");
        assertThat(bot("--games=3").failsWith(2)).contains("arranges its own games");
        assertThat(bot("--clock=60+1").failsWith(2)).contains("its own options and clock");
        assertThat(organiser.ask(new ClientMessage.CancelTournament(code)).standings())
                .isEmpty();
    }
}
