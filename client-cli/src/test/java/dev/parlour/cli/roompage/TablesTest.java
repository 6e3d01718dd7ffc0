package dev.parlour.cli.roompage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.SkippingTime;
import dev.parlour.games.spades.Spades;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tables of more than two, on the full screen and in plain mode. */
class TablesTest extends FullScreenTestBase {
    private final SkippingTime time = new SkippingTime();

    @Override
    protected Server startServer() {
        Catalog games = new Catalog(List.of(new Spades(), new BiddingGame()));
        return Server.start(games, time, "--memory", "--port", "0", "--bot-delay", "0", "--no-rate-limits");
    }

    @AfterEach
    void stopTime() {
        time.close();
    }

    @Test
    void aHostArrangesTheTableAndWhoResignsWatchesTheirStandIn() throws Exception {
        VirtualTerminal anne = host("spades", null).await("1  Team A  Anne [guest] (you, host)");
        anne.type("2").choose("Add a bot: easy").await("2 of 4 seats taken.");
        anne.type("2").choose("Remove the bot").await("2  Team B  free");
        RunningCommand ben = atATerminal("play --name Ben --seat 4 --join " + anne.roomCode())
                .sees("4. Team B  Ben [guest] (you)");
        ben.type("sit 1").sees("Anne has that seat.").type("start easy").sees("Only Anne");
        ben.type("sit 3").sees("3. Team A  Ben [guest] (you)");
        anne.await("3  Team A  Ben").type("s").choose("Fill the free seats with easy bots");
        anne.await(Pattern.compile("A:Anne.*B:.*A:Ben.*B:.* 0:\\d\\d"));
        ben.sees("(1500?) and Ben [guest] (1500?) against").type("help").sees("If you resign: A bot plays your seat");
        ben.type("resign").sees("You have resigned. A bot plays your seat, and you are watching.");
        anne.await("A:Ben (bot)");
        assertThat(ben.type("quit").succeeds()).doesNotContain("Anne has left", "is now");
    }

    @Test
    void aPlayerWhoRanOutOfTimeTakesTheirSeatBack() throws Exception {
        RunningCommand anne =
                atATerminal("play spades --name Anne --bots person,person,easy,easy --option turnSeconds=0");
        VirtualTerminal ben =
                open("Ben", VirtualTerminal.joining(anne.roomCode())).await("B:Ben");
        await().until(() -> ben.screen().contains("▸ A:Anne") || ben.screen().contains("▸ B:Ben"));
        boolean bensTurn = ben.screen().contains("▸ B:Ben");
        time.skip(Duration.ofMinutes(11));
        if (bensTurn) {
            anne.sees("A bot plays for Ben.");
            ben.await("A bot plays for you.")
                    .type("/")
                    .choose("Take your seat back")
                    .awaitGone("B:Ben (bot)");
            anne.sees("Ben has taken the seat back.");
        } else {
            ben.await("A:Anne (bot)");
            anne.sees("type reclaim").type("reclaim").sees("You have your seat back.");
            ben.awaitGone("A:Anne (bot)");
        }
        anne.type("quit").succeeds();
    }

    @Test
    void aPluginStartsWithFewerAndEndsInPlaces() throws Exception {
        VirtualTerminal anne = host("bidding", null).await("You can start with 2.");
        String code = anne.roomCode();
        RunningCommand ben =
                atATerminal("play --name Ben --seat 8 --join " + code).sees("8. Ben");
        VirtualTerminal cleo = open("Cleo", VirtualTerminal.joining(code)).await("2  Cleo");
        cleo.type("5").await("5  Cleo");
        RunningCommand dan = atATerminal("play --name Dan --join " + code).sees("2. Dan");
        anne.await("4 of 8").type("s").choose("Start with the 4 seated").await("Your move");
        dan.sees("Waiting for Anne").type("resign").sees("You are out, and the others play on.");
        anne.await("Dan (out)").type("3\n");
        cleo.await("Your move").type("5\n");
        ben.sees("Your move").type("2").sees("you are 3rd of 4; Cleo wins").sees("  4th  Dan");
        anne.await("you are 2nd of 4").await("1st Cleo");
        assertThat(piped("replay <" + server.url() + "/replay/" + code + ">.").succeeds())
                .contains("Step 1 of 4: Dan forfeits", "Cleo wins");

        dan.type("quit").succeeds();
        anne.type("r").await("Rematch: 1 agreed");
        ben.sees("Anne offers a rematch.").type("rematch").sees("You agree to the rematch.");
        cleo.await("Rematch? Press R.").type("r").awaitGone("Game over").awaitGone("Dan");
        ben.type("quit").succeeds();
    }

    @Test
    void theQueuesOfferOfBotsIsTakenUpInBothModes() throws Exception {
        VirtualTerminal anne = open("Anne", VirtualTerminal.game("spades"))
                .choose("Quick match")
                .choose("To 300 points")
                .choose("30 seconds")
                .choose("No clock")
                .await("rated");
        RunningCommand ben = atATerminal("play spades --name Ben").sees("Looking for");
        time.skip(Duration.ofSeconds(11));
        anne.await("with bots in the free seats").type("\n").choose("Easy").awaitGone("How strong");
        ben.sees("Type bots LEVEL").type("bots easy").sees("[bot]").type("quit").succeeds();
        anne.await(Pattern.compile("[AB]:Anne"));
    }

    @Test
    void flagsThatDoNotFitTheTableAreRefused() throws Exception {
        assertThat(piped("play spades --private --seat 5").failsWith(2)).contains("--seat is from 1 to 4.");
        assertThat(piped("play spades --bots person,easy").failsWith(2)).contains("each of the 4 seats");
        assertThat(piped("play spades --seat 2 --bots person,easy,easy,easy").failsWith(2))
                .contains("your own seat");
        assertThat(piped("play spades --bots me,easy").failsWith(2)).contains("not 'me'");
        assertThat(piped("play spades --seat 2").failsWith(2)).contains("--seat needs");
    }
}
