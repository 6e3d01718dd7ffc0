package dev.parlour.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.AdminApi;
import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Admin.MatchPlayer;
import dev.parlour.protocol.Level;
import dev.parlour.server.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operator's matches, as players in both of the terminal's modes meet them. */
class InvitationTest extends FullScreenTestBase {
    @TempDir
    Path home;

    @Override
    protected Server startServer() {
        return Server.start(
                "--memory",
                "--port=0",
                "--bot-delay=0",
                "--no-rate-limits",
                "--admin-token-file=" + home.resolve("token"));
    }

    private AdminApi admin() throws Exception {
        return new AdminApi(
                settings().server(), Files.readString(home.resolve("token")).strip());
    }

    private String createMatch(MatchPlayer... players) throws Exception {
        return admin().createMatch(new Admin.NewMatch("chess", null, null, null, null, List.of(players)));
    }

    @Test
    void oneKeyOrWordLeadsToTheMatch() throws Exception {
        VirtualTerminal anne = open("Anne", VirtualTerminal.NO_CHOICES);
        anne.choose("Name and account")
                .choose("Register")
                .type("Anne\nswordfish\nswordfish\n")
                .await("logged in as");
        RunningCommand ben = asUser(true, home.resolve("ben"), "play").type("register\nBen\nhalibut\nhalibut");
        ben.sees("My ratings and games");

        String first = createMatch(MatchPlayer.named("Ben"), MatchPlayer.named("Anne"));
        anne.await("Chess waits for you").press(Key.Named.GO).await("Waiting for Ben to join");
        ben.reports(first).reports("(or type join)").type("join").sees("abort calls");

        String second = createMatch(MatchPlayer.named("Ben"), MatchPlayer.ofBot(Level.EASY));
        ben.reports(second).type("join").sees("Finish this game first");
        ben.type("resign").sees("Type rematch").type("join").sees("against Bot (easy)");

        assertThat(admin().results(null).results())
                .singleElement()
                .satisfies(game -> assertThat(game.room()).isEqualTo(first));
    }
}
