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

/** One person's visits, which share a config folder. */
class ReturningTest extends CommandTestBase {
    private static final String MINI = "play battleship --option board=mini";

    @TempDir
    Path config;

    private RunningCommand begin(String command, String lines) throws IOException {
        return new RunningCommand(false, config, command + " --server 127.0.0.1:" + server.port())
                .type(lines)
                .endInput();
    }

    private String visit(String command, String lines) throws Exception {
        RunningCommand run = begin(command, lines);
        assertThat(run.status()).as(run::err).isZero();
        return run.out();
    }

    @Test
    void aBotGameWaitsAfterQuitAndIsResumed() throws Exception {
        visit(MINI + " --bot easy --name Anne", "auto\nA1\nquit");

        assertThat(visit(MINI + " --bot hard", "resign")).contains("Anne").doesNotContain("Resuming");
        assertThat(visit(MINI + " --bot easy --new", "resign")).doesNotContain("Resuming");
        assertThat(visit("play battleship", sweep(4)))
                .contains("Resuming", "(fleet sunk)")
                .doesNotContain("Place your");
    }

    @Test
    void theEndOfInputKeepsALiveGameAndTheMenuOffersIt() throws Exception {
        RunningCommand stayer = piped(MINI).type(sweep(4)).endInput();
        visit(MINI, "auto");

        assertThat(visit("play", "resume\n" + sweep(4))).contains("(fleet sunk)");
        assertThat(stayer.status()).isZero();
    }

    @Test
    void twoClientsOfOnePersonMeet() throws Exception {
        visit("play", "quit");
        RunningCommand first = begin(MINI, sweep(4));

        assertThat(visit(MINI, sweep(4))).contains("(fleet sunk)");
        assertThat(first.status()).isZero();
    }

    @Test
    void aForgottenTokenGivesANewGuest() throws Exception {
        try (TcpProxy proxy = new TcpProxy(server.port());
                Server forgetful = newServer()) {
            String play = "play --name Anne --server " + proxy.address();
            assertThat(new RunningCommand(false, config, play).endInput().status())
                    .isZero();
            proxy.forwardTo(forgetful.port());
            RunningCommand again = new RunningCommand(false, config, play).endInput();

            assertThat(again.status()).isZero();
            assertThat(again.err()).containsOnlyOnce("no longer knows Anne");
            assertThat(again.out()).contains("Welcome to Parlour, Anne");
        }
    }
}
