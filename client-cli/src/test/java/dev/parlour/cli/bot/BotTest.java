package dev.parlour.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Result;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.util.List;
import org.junit.jupiter.api.Test;

class BotTest extends CommandTestBase {
    private static final String BOT = "bot --game battleship --json";

    private static List<BotOutcome> outcomes(RunningCommand run) throws Exception {
        return run.succeeds()
                .lines()
                .map(line -> Codec.read(line, BotOutcome.class))
                .toList();
    }

    @Test
    void twoBotsAgreeOnEveryGameFromTheQueue() throws Exception {
        RunningCommand one = piped(BOT + " --games 5 --option board=quick");
        RunningCommand other = piped(BOT + " --games 5 --option board=quick --level hard");

        assertThat(outcomes(one).stream().map(BotOutcome::result))
                .hasSize(5)
                .isEqualTo(outcomes(other).stream().map(BotOutcome::result).toList())
                .allMatch(result -> result.reason().equals("fleet_sunk"));
    }

    @Test
    void gamesAgainstTheServersBotAreRematches() throws Exception {
        assertThat(outcomes(piped(BOT + " --vs hard --games 3 --clock 60+1")))
                .extracting(BotOutcome::seat)
                .containsExactly(0, 1, 0);
    }

    @Test
    void aBotJoinsAPersonsRoomAndTakesTheirResignation() throws Exception {
        RunningCommand person =
                piped("play battleship --private").type("auto\nresign").endInput();

        assertThat(outcomes(piped(BOT + " --join " + person.roomCode())))
                .singleElement()
                .matches(outcome -> outcome.result().reason().equals("resigned"));
    }

    @Test
    void aBotPlaysOnThroughLostConnections() throws Exception {
        try (TcpProxy proxy = new TcpProxy(server.port())) {
            RunningCommand bot =
                    new RunningCommand(false, BOT + " --vs easy --games 8 --server " + proxy.address()).sees("room");
            proxy.cut();

            assertThat(outcomes(bot)).hasSize(8);
        }
    }

    @Test
    void aBotFailsWhenTheServerHasLostItsGame() throws Exception {
        try (TcpProxy proxy = new TcpProxy(server.port());
                Server forgetful = newServer()) {
            RunningCommand bot =
                    new RunningCommand(false, BOT + " --vs easy --games 0 --server " + proxy.address()).sees("room");
            proxy.forwardTo(forgetful.port());
            proxy.cut();

            assertThat(bot.failsWith(1)).contains("no longer knows");
        }
    }

    @Test
    void aBotSaysThatItWaitsAndGivesUpWhenToldTo() throws Exception {
        RunningCommand bot = piped(BOT + " --wait 1 --clock 1/30");

        assertThat(bot.failsWith(1)).contains("Waiting for an opponent", "30 s a move", "No opponent came within 1 s.");
        assertThat(bot.out()).isEmpty();
    }

    @Test
    void aBotGivesUpOnARoomWhoseHostIsGone() throws Exception {
        RunningCommand host = atATerminal("play battleship --private");
        String code = host.roomCode();
        assertThat(host.endInput().status()).isZero();
        RunningCommand bot = piped(BOT + " --wait 1 --join " + code);

        assertThat(bot.failsWith(1)).contains("Waiting in room " + code, "No opponent came");
    }

    @Test
    void aRunOfAbortedGamesIsAFailure() throws Exception {
        RunningCommand bot = piped(BOT).reports("Waiting for an opponent");
        piped("play battleship").type("abort\nquit");

        assertThat(bot.failsWith(1)).contains("every one was aborted");
        assertThat(bot.out()).contains("aborted");
    }

    @Test
    void twoBotsArePartnersAtOneTableAndPlayItsRematch() throws Exception {
        String spades = "bot --game spades --level easy --games 2";
        RunningCommand host = piped(spades + " --option hands=1 --bots person,easy,person,easy")
                .reports("Waiting in room");
        String code = host.err().replaceFirst("(?s).*Waiting in room (\\w+).*", "$1");
        List<BotOutcome> partner = outcomes(piped(spades + " --json --seat 3 --join " + code));

        assertThat(partner).hasSize(2).first().extracting(BotOutcome::seat).isEqualTo(2);
        assertThat(host.succeeds().lines().map(BotTest::verdict))
                .isEqualTo(partner.stream()
                        .map(outcome -> verdict(outcome.sentence()))
                        .toList());
    }

    private static String verdict(String sentence) {
        return sentence.substring(0, sentence.indexOf(" after "));
    }

    @Test
    void aPartnersWinIsAWin() {
        Result result = new Result(null, "target_reached", "", List.of(1, 2, 1, 2));
        assertThat(new BotOutcome("R", 2, 14, result, null).sentence()).contains("won");
        assertThat(new BotOutcome("R", 1, 14, result, null).sentence()).contains("lost");
    }
}
