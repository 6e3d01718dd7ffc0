package dev.parlour.cli.games.shootout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayShootoutTest extends CommandTestBase {
    @TempDir
    Path folder;

    /** Five picks, the toss, five phases and extra time. */
    private static final String FIRST_CHOICES = "\n1".repeat(12);

    private static String finished(RunningCommand run) throws Exception {
        assertThat(run.endInput().status()).as(run::err).isZero();
        assertThat(run.out()).containsPattern("Game over: you .*\\((full|extra) time\\)");
        return run.out();
    }

    private static List<String> sheets(String club, String out) {
        return Pattern.compile(club + " \\(captain: .*(\\R  .*){5}")
                .matcher(out)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void aFanFacesTheRosterThatWasShownAndEachLaunchHasItsOwn() throws Exception {
        String out =
                finished(piped("play shootout --plain --bot easy").type("1\n2\n3\ncomets\nRovers" + FIRST_CHOICES));
        assertThat(out)
                .contains("Good to see you, Football Fan.", "Rovers (captain: Football Fan)")
                .containsSubsequence("extra time", "Barons (", "Mariners (", "Foresters (", "Phase 5 of 5", "Final");
        List<String> comets = sheets("Comets", out);
        assertThat(comets).hasSize(2).containsOnly(comets.get(0));

        RunningCommand other = piped("play shootout --bot easy").type("view\n4");
        assertThat(other.status()).isZero();
        assertThat(sheets("Comets", other.out())).hasSize(1).doesNotContain(comets.get(0));
    }

    @Test
    void aBadNameOrPickIsAskedForAgainAndNothingElseIs() throws Exception {
        String out = finished(piped("play shootout --bot hard --name Anne --option club=barons")
                .type("play\n \n" + "x".repeat(200) + "\n3\npele\nBeckenbauer\nzoff\n1\ncafu\nChat Noir")
                .type("sideways" + FIRST_CHOICES));
        assertThat(out)
                .containsSubsequence("cannot be blank", "not one of the two", "at most", "Chat Noir (captain: Anne)")
                .contains(" 5 Franz Beckenbauer", " 1 Dino Zoff", "heads or tails.");
    }

    @Test
    void theClubsNameIsRefusedAResignationIsCalledSoAndARematchOffersTheSameTeam() throws Exception {
        String out = finished(piped("play shootout --bot easy --name Anne --option club=barons")
                .type("play\nBARONS\n2\n1\n2\n1\n2\nRovers\nresign\nrematch\n" + FIRST_CHOICES));
        assertThat(out)
                .containsSubsequence(
                        "already called Barons", "Resigned: Rovers 0 - 0 Barons", "field Rovers again", "Final score");
        List<String> rovers = sheets("Rovers", out);
        assertThat(rovers).hasSize(2).containsOnly(rovers.get(0));
    }

    @Test
    void twoPeopleMeetInTheQueueThoughEachSawOtherClubs() throws Exception {
        RunningCommand one = piped("play shootout").type("2\n3\nReds" + FIRST_CHOICES);
        RunningCommand other = piped("play shootout").type("2\n3\nBlues" + FIRST_CHOICES);
        assertThat(finished(one) + finished(other)).containsOnlyOnce("you win");
    }

    @Test
    void friendsWhoAlwaysChooseAlikeGoToExtraTime() throws Exception {
        RunningCommand host = piped("play shootout --private").type("3\nReds" + FIRST_CHOICES);
        finished(piped("play --join " + host.roomCode()).type("Blues" + FIRST_CHOICES));
        assertThat(finished(host)).contains("Extra time: Reds 0 - 0 Blues", "(extra time)");
    }

    @Test
    void aFanFacesTheClubThatWasShownAndPlaysToTheEnd() throws Exception {
        try (var leo = new VirtualTerminal(server, folder, "Leo Messi", VirtualTerminal.game("shootout"))) {
            leo.await("Good to see you, Leo Messi.").type("2").await("Marco Tardelli");
            String striker = leo.await(Pattern.compile("Striker.*Striker +\\d+ (\\w+ \\w+)"))
                    .group(1);
            leo.type("\n31").await("Which club").press(Key.Arrow.RIGHT, Key.Named.ENTER);
            leo.await("How strong").type("1").await("Name your team").type("Rovers\n12121");
            leo.await("Mariners").await(striker);
            leo.until(screen -> leo.type("1").screen().contains("Match summary"), "the summary");
            assertThat(leo.await("R: play again").screen()).contains("Final score", "Rovers", "╭─ Match summary ─");
            assertThat(leo.type("r").await("Name your team").screen()).contains("Rovers");
        }
    }

    @Test
    void twoFullScreenPlayersMeetInTheQueueThoughEachSawOtherClubs() throws Exception {
        try (var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.game("shootout"));
                var jack = new VirtualTerminal(server, folder, "Jack", VirtualTerminal.game("shootout"))) {
            anne.await("View teams").type("321");
            jack.await("View teams").type("321");
            assertThat(anne.await("Name your team").screen()).contains("Jack");
        }
    }
}
