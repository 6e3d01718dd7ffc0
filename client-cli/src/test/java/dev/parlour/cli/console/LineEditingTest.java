package dev.parlour.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.Main;
import dev.parlour.cli.RunningCommand;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The line-by-line client at an emulated terminal. */
class LineEditingTest extends CommandTestBase {
    private static final String LEFT = "\u001BOD";
    private static final String LEFT_TYPED_AHEAD = "\u001B[D";
    private static final String CTRL_U = "\u0015";
    private static final String CTRL_W = "\u0017";
    private static final String CTRL_C = "\u0003";

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final LineDisciplineTerminal tty = new LineDisciplineTerminal("virtual", "xterm", screen, UTF_8);

    @TempDir
    Path config;

    LineEditingTest() throws IOException {}

    private CompletableFuture<Integer> play(String command) {
        tty.setSize(Size.of(80, 24));
        PrintWriter out = new PrintWriter(screen, true, UTF_8);
        Terminal terminal = new Terminal(Reader.nullReader(), out, out, true, new LineEditor(() -> tty));
        String[] args = (command + " --plain --server 127.0.0.1:" + server.port()).split(" ", -1);
        return CompletableFuture.supplyAsync(() -> Main.run(terminal, config, args), task -> new Thread(task).start());
    }

    /** Waits for a prompt, at which the editor has turned the terminal's own line handling off. */
    private void type(String keys) throws IOException {
        await().until(() -> !tty.getAttributes().getLocalFlag(Attributes.LocalFlag.ICANON));
        tty.processInputBytes(keys.getBytes(UTF_8));
    }

    private void see(String text) {
        await().until(() -> screen.toString(UTF_8), shown -> shown.contains(text));
    }

    @Test
    void closingTheEditorInTheMiddleOfALineEndsTheInput() throws Exception {
        tty.setSize(Size.of(80, 24));
        LineEditor editor = new LineEditor(() -> tty);
        var line = CompletableFuture.supplyAsync(() -> editor.read(false), task -> new Thread(task).start());
        type("half");
        see("half");

        editor.close();

        assertThat(line.get(1, TimeUnit.MINUTES)).isEmpty();
    }

    @Test
    void aLineIsEditedWhileChatArrivesAndCtrlCKeepsTheGame() throws Exception {
        RunningCommand bob = atATerminal("play chess --private --name Bob");
        var anne = play("play --name Anne --join " + bob.roomCode());
        see("Waiting for Bob");

        type("resign" + CTRL_U + "say good lck! oops");
        see("oops");
        bob.type("say hello");
        see("<Bob> hello");
        type(CTRL_W + "\u007F" + LEFT + LEFT_TYPED_AHEAD + LEFT + "u\r");
        bob.sees("<Anne> good luck!" + System.lineSeparator());

        see("<Anne> good luck!");
        type(CTRL_C);
        assertThat(anne.get(1, TimeUnit.MINUTES)).isZero();
        see("Return to it with");
    }
}
