package dev.parlour.cli.games.shootout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.server.Server;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShootoutTerminalTest {
    private static final Pattern SECOND_STRIKER = Pattern.compile("Striker.*Striker +\\d+ (\\w+ \\w+)");

    @TempDir
    Path folder;

    @Test
    void aFanFacesTheClubThatWasShownAndPlaysToTheEnd() throws Exception {
        try (Server server = VirtualTerminal.newServer();
                var leo = new VirtualTerminal(server, folder, "Leo Messi", VirtualTerminal.game("shootout"))) {
            leo.await("Good to see you, Leo Messi.").type("2").await("Marco Tardelli");
            String striker = leo.await(SECOND_STRIKER).group(1);
            leo.type("\n31").await("Which club").press(Key.Arrow.RIGHT, Key.Named.ENTER);
            leo.await("How strong").type("1").await("Name your team").type("Rovers\n12121");
            leo.await("Mariners").await(striker);
            leo.until(screen -> leo.type("1").screen().contains("Match summary"), "the summary");
            assertThat(leo.await("R: play again").screen()).contains("Final score", "Rovers", "╭─ Match summary ─");
            assertThat(leo.type("r").await("Name your team").screen()).contains("Rovers");
        }
    }

    @Test
    void twoPeopleMeetInTheQueueThoughEachSawOtherClubs() throws Exception {
        try (Server server = VirtualTerminal.newServer();
                var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.game("shootout"));
                var jack = new VirtualTerminal(server, folder, "Jack", VirtualTerminal.game("shootout"))) {
            anne.await("View teams").type("321");
            jack.await("View teams").type("321");
            assertThat(anne.await("Name your team").screen()).contains("Jack");
        }
    }
}
