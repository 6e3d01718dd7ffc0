package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several players in one config folder, and the commands that bring each back to their own seat. */
class SharedFolderTest extends CommandTestBase {
    @TempDir
    Path config;

    private RunningCommand play(String flags) throws IOException {
        return asUser(true, config, ("play " + flags).strip());
    }

    private RunningCommand run(String command) throws IOException {
        return new RunningCommand(true, config, command);
    }

    /** Cuts a player off, and gives the command that they are told to return with. */
    private static String hangUp(RunningCommand player) throws Exception {
        assertThat(player.endInput().status()).as(player::err).isZero();
        return command(player.err());
    }

    private static String command(String lastLines) {
        return Pattern.compile("\\./parlour (.*)")
                .matcher(lastLines)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static String asReleased(String command) {
        return command.replaceFirst(" --as \\S+", "");
    }

    private void register(String name) throws Exception {
        RunningCommand run = play("--name " + name).type("register\n" + name + "\nswordfish\nswordfish");
        assertThat(run.sees("logged in as").type("quit").status()).isZero();
    }

    /** White has the move, so what each is shown tells whose seat it is. */
    private static void assertIsBlack(RunningCommand player) throws Exception {
        player.sees("abort calls").sees("Waiting for ");
        hangUp(player);
    }

    private static void assertIsWhite(RunningCommand player) throws Exception {
        player.sees("abort calls").type("e4").sees("Waiting for ");
        assertThat(player.out()).doesNotContain("not your move");
    }

    @ParameterizedTest
    @CsvSource({"'', ''", "--name Anne, ''", "--name Sam, --name Sam", "--name Registered, --name Bob"})
    void eachCommandBringsBackWhoeverPrintedIt(String first, String second) throws Exception {
        if (first.contains("Registered")) {
            register("Registered");
        }
        RunningCommand white = play("chess --private " + first);
        RunningCommand black = play("--join " + white.roomCode() + " " + second).sees("abort calls");
        String whites = hangUp(white.sees("abort calls"));
        String blacks = hangUp(black);

        assertIsBlack(run(blacks));
        assertIsWhite(run(whites));
    }

    @Test
    void theFullScreenClientsCommandDoesSoToo() throws Exception {
        RunningCommand white = play("chess --private");
        String blacks;
        try (var black = new VirtualTerminal(server, config, null, VirtualTerminal.joining(white.roomCode()))) {
            white.sees("abort calls");
            blacks = command(black.await("Chess · ").quit().get(0));
        }
        hangUp(white);

        assertIsBlack(run(blacks));
    }

    @Test
    void aPlayerWhoIsInUseElsewhereIsNotLockedOut() throws Exception {
        String command = hangUp(play("chess --bot easy").sees("abort calls"));
        play("").sees("Which game?");

        assertIsWhite(run(command));
    }

    @Test
    void loggingInDoesNotLoseTheGuestsGame() throws Exception {
        register("Anne");
        String command = hangUp(play("chess --bot easy --name Bob").sees("abort calls"));
        RunningCommand login =
                play("--name Bob").type("log in\nAnne\nswordfish").sees("logged in as Anne");
        assertThat(login.type("quit").status()).isZero();

        assertIsWhite(run(command));
    }

    @Test
    void aCommandWithNoTagFindsThePlayerWhoHasTheSeat() throws Exception {
        RunningCommand other = play("--name Anne").sees("Which game?");
        String command = hangUp(play("chess --bot easy").sees("abort calls"));
        assertThat(other.type("quit").status()).isZero();

        assertIsWhite(run(asReleased(command)));
    }

    @Test
    void aCommandWithNoTagNeverGuessesBetweenOpponents() throws Exception {
        RunningCommand white = play("chess --private --name Anne");
        RunningCommand black = play("--name Bob --join " + white.roomCode()).sees("abort calls");
        hangUp(white);
        String command = hangUp(black);

        RunningCommand script = new RunningCommand(false, config, asReleased(command));
        assertThat(script.failsWith(2)).contains("Bob: ./parlour " + command);
        assertIsBlack(run(asReleased(command)).sees("Which are you?").type("bob"));
    }

    @Test
    void loggingOutEndsTheTokenInEveryTerminal() throws Exception {
        register("Anne");
        String command = hangUp(play("chess --bot easy").sees("abort calls"));
        RunningCommand menu = play("").sees("Which game?");
        RunningCommand game = run(command).sees("abort calls");

        assertThat(menu.type("log out").status()).isZero();
        assertThat(game.failsWith(1)).contains("logged out");
        RunningCommand again = run(command);
        assertThat(again.failsWith(2)).contains("log in again");
    }

    @Test
    void aNewPasswordEndsTheOtherLoginsButNotTheWayBack() throws Exception {
        register("Anne");
        String command = hangUp(play("chess --bot easy").sees("abort calls"));
        RunningCommand second =
                play("--name Other").type("log in\nAnne\nswordfish").sees("logged in as Anne");
        second.type("change\nswordfish\nhalibut\nhalibut").sees("Your password is changed");
        assertThat(second.type("quit").status()).isZero();

        assertIsWhite(run(command));
        play("--name Third").type("log in\nAnne\nhalibut").sees("logged in as Anne");
    }
}
