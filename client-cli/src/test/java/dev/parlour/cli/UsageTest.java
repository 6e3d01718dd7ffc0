package dev.parlour.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.console.Terminal;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest extends CommandTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play --colour                               | 2 | parlour play --help
            play ludo                                   | 2 | The games are: battleship
            play battleship --bot brutal                | 2 | easy, normal or hard
            play battleship --bot easy --private        | 2 | only one of
            play battleship --clock soon                | 2 | 300+2
            play battleship --option board=huge         | 2 | classic, quick, mini
            play battleship --option bord=mini          | 2 | no option
            play --join ZZZZZZZZ --clock 60             | 2 | has its own
            play --join ZZZZZZZZ                        | 1 | room
            bot                                         | 2 | --game
            bot --game battleship --games -1            | 2 | --games
            bot --game battleship --vs easy --join ABCD | 2 | not both
            bot --game battleship --token wrong         | 1 | token
            serve                                       | 2 | parlour-server.jar
            """)
    void aMistakeGetsOnePlainLine(String command, int status, String advice) throws Exception {
        RunningCommand run = piped(command);

        assertThat(run.failsWith(status)).hasLineCount(1).contains(advice).doesNotContain("Exception");
    }

    @Test
    void noServerGetsOnePlainLine() throws Exception {
        int port;
        try (var gone = newServer()) {
            port = gone.port();
        }
        RunningCommand run = new RunningCommand(false, "play battleship --server 127.0.0.1:" + port);

        assertThat(run.failsWith(1)).hasLineCount(1).contains("127.0.0.1:" + port, "parlour serve");
    }

    @ParameterizedTest
    @CsvSource({"--help, serve", "play --help, --watch", "bot --help, --vs", "--version, parlour", "bot -V, parlour"})
    void everyCommandHasHelpAndAVersion(String command, String expected) throws Exception {
        assertThat(new RunningCommand(false, command).succeeds()).contains(expected);
    }

    @Test
    void aStrangersTextCannotSteerTheTerminal() {
        StringWriter screen = new StringWriter();
        PrintWriter out = new PrintWriter(screen);
        new Terminal(Reader.nullReader(), out, out, true).say("Zoë\u001b[2J\u009b1m\u202e!\nGame over");

        assertThat(screen.toString().lines()).containsExactly("Zoë [2J 1m ! Game over");
    }
}
