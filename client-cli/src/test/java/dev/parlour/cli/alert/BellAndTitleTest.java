package dev.parlour.cli.alert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.Main;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.console.LineEditor;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.fullscreen.FullScreen;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What both modes write to a terminal while Bob, at another, starts a game and moves. */
class BellAndTitleTest extends CommandTestBase {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final LineDisciplineTerminal tty = new LineDisciplineTerminal("virtual", "xterm", screen, UTF_8);

    @TempDir
    Path config;

    BellAndTitleTest() throws IOException {
        tty.setSize(Size.of(80, 24));
    }

    @Test
    void theFullScreenRingsAndRestoresTheTitle() throws Exception {
        RunningCommand bob = host();
        ClientSettings settings = VirtualTerminal.settings(server);
        try (IdentityFiles files = new IdentityFiles(config, settings.server(), warning -> {})) {
            String code = bob.roomCode();
            assertThat(ringsOf(
                            bob,
                            () -> new FullScreen(tty, true, true).play(settings, files, VirtualTerminal.joining(code))))
                    .isEqualTo(2);
        }
    }

    @Test
    void soDoesThePlainMode() throws Exception {
        RunningCommand bob = host();
        assertThat(ringsOf(bob, plainly("--join", bob.roomCode()))).isEqualTo(2);
        assertThat(bob.out() + bob.err()).as("with no terminal").doesNotContain("\u0007", "\u001B");
    }

    @Test
    void theBellCanBeTurnedOff() throws Exception {
        RunningCommand bob = host();
        assertThat(ringsOf(bob, plainly("--no-bell", "--join", bob.roomCode()))).isZero();
    }

    @Test
    void aDeclinedChallengeLeavesTheTitleWithItsPage() throws Exception {
        ClientSettings settings = VirtualTerminal.settings(server);
        try (ParlourClient bob = ParlourClient.connect(settings.withRegistration("Bob", "swordfish"), event -> {});
                IdentityFiles files = new IdentityFiles(config, settings.server(), warning -> {})) {
            bob.welcome().join();
            var challenge =
                    VirtualTerminal.entering(new ClientMessage.Challenge("Bob", "chess", null, null, null, null, null));
            FutureTask<?> running =
                    new FutureTask<>(() -> new FullScreen(tty, true, true).play(settings, files, challenge));
            new Thread(running).start();
            awaitTitle("Chess - Parlour");
            var waiting = (ServerMessage.Challenges)
                    bob.request(new ClientMessage.Challenges()).join();
            bob.request(new ClientMessage.Leave(waiting.received().get(0).room()))
                    .join();
            awaitTitle("Game over. Chess - Parlour");

            screen.reset();
            tty.processInputByte(27);
            awaitTitle("Parlour");
            tty.processInputByte(3);
            running.get(1, TimeUnit.MINUTES);
        }
    }

    private RunningCommand host() throws IOException {
        return atATerminal("play chess --private --side white --name Bob");
    }

    private Callable<Integer> plainly(String... flags) {
        PrintWriter out = new PrintWriter(screen, true, UTF_8);
        Terminal terminal = new Terminal(Reader.nullReader(), out, out, true, new LineEditor(() -> tty));
        String command = "play --plain --server 127.0.0.1:" + server.port() + " " + String.join(" ", flags);
        return () -> Main.run(terminal, config, command.split(" ", -1));
    }

    /** Has a client join Bob, wait for his move and quit. It checks the titles, and counts the bells. */
    private long ringsOf(RunningCommand bob, Callable<?> client) throws Exception {
        FutureTask<?> running = new FutureTask<>(client);
        new Thread(running).start();
        awaitTitle("Chess - Parlour");
        bob.sees("Your move").type("e4");
        awaitTitle("Your turn! Chess - Parlour");
        await().until(() -> !tty.getAttributes().getLocalFlag(Attributes.LocalFlag.ICANON));
        tty.processInputByte(3);
        running.get(1, TimeUnit.MINUTES);

        String written = screen.toString(UTF_8);
        assertThat(written).containsOnlyOnce("\u001B[22;2t").containsOnlyOnce("\u001B[23;2t");
        assertThat(written.substring(written.lastIndexOf("\u001B]2;"))).contains("\u001B[23;2t");
        return written.chars().filter(each -> each == 7).count();
    }

    private void awaitTitle(String title) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> screen.toString(UTF_8), shown -> shown.contains("\u001B]2;" + title + "\u001B\\"));
    }
}
