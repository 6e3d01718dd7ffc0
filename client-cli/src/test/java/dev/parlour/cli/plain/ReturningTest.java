package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One person runs the client several times with the same config folder. */
class ReturningTest extends CommandTestBase {
    private static final String MINI = "play battleship --option board=mini";

    @TempDir
    Path config;

    private RunningCommand begin(String command, String lines) throws IOException {
        return asUser(false, config, command).type(lines).endInput();
    }

    private String play(String command, String lines) throws Exception {
        return begin(command, lines).succeeds();
    }

    @Test
    void aBotGameWaitsAfterQuitAndIsResumed() throws Exception {
        play(MINI + " --bot easy --name Anne", "auto\nA1\nquit");

        assertThat(play(MINI + " --bot hard", "resign")).contains("Anne").doesNotContain("Resuming");
        assertThat(play(MINI + " --bot easy --new", "resign")).doesNotContain("Resuming");
        assertThat(play("play battleship", sweep(4)))
                .contains("Resuming", "(fleet sunk)")
                .doesNotContain("Place your");
    }

    @Test
    void theEndOfInputKeepsALiveGameAndTheMenuOffersIt() throws Exception {
        RunningCommand stayer = piped(MINI).type(sweep(4)).endInput();
        play(MINI, "auto");

        assertThat(play("play", "resume\n" + sweep(4))).contains("(fleet sunk)");
        assertThat(stayer.status()).isZero();
    }

    @Test
    void twoClientsOfOnePersonMeet() throws Exception {
        play("play", "quit");
        RunningCommand first = begin(MINI, sweep(4));

        assertThat(play(MINI, sweep(4))).contains("(fleet sunk)");
        assertThat(first.status()).isZero();
    }

    @Test
    void aForgottenTokenGivesANewGuest() throws Exception {
        try (TcpProxy proxy = new TcpProxy(server.port());
                Server forgetful = newServer()) {
            String command = "play --name Anne --server " + proxy.address();
            assertThat(new RunningCommand(false, config, command).endInput().status())
                    .isZero();
            proxy.forwardTo(forgetful.port());
            RunningCommand again = new RunningCommand(false, config, command).endInput();

            assertThat(again.status()).isZero();
            assertThat(again.err()).containsOnlyOnce("no longer knows Anne");
            assertThat(again.out()).contains("Welcome to Parlour, Anne");
        }
    }
}
