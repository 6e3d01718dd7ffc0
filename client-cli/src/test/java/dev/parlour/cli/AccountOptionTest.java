package dev.parlour.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a server that takes no guests. */
class AccountOptionTest extends CommandTestBase {

    private static final String BOT = "bot --game battleship --option board=mini --vs easy";

    @Override
    protected Server startServer() {
        return Server.start("--memory", "--port=0", "--bot-delay=0", "--no-rate-limits", "--no-guests");
    }

    @Test
    void aBotIsToldOfTheFlagAndPlaysWithIt() throws Exception {
        assertThat(piped(BOT).failsWith(1)).contains("takes no guests", "--account NAME");
        assertThat(piped(BOT + " --account Robo").endInput().failsWith(2)).contains("PARLOUR_PASSWORD");
        RunningCommand bot = piped(BOT + " --account Robo").type("open sesame");
        assertThat(bot.succeeds()).contains("Room ");
        assertThat(bot.err()).contains("Registered the account Robo.", "as Robo.");
        assertThat(piped(BOT + " --account Robo").type("wrong one").failsWith(1))
                .contains("The name Robo is taken, and that is not its password.");
    }

    @Test
    void aPersonLogsInOnceAndIsRemembered(@TempDir Path config) throws Exception {
        assertThat(asUser(false, config, "play").failsWith(1)).contains("takes no guests", "--account NAME");
        RunningCommand first = asUser(true, config, "play --account Anne").type("open sesame\nopen sesame\nquit");
        assertThat(first.succeeds()).contains("type the password again", "Welcome to Parlour, Anne.");
        assertThat(asUser(true, config, "play").type("quit").succeeds()).contains("Welcome to Parlour, Anne.");
    }
}
