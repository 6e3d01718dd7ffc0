package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.Tournament;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An entrant's way through a tournament on the page. */
class EntrantIT extends BrowserTestBase {
    private static final String PLAYING = ".room[data-status=playing]";
    private static final String WAITING = ".room[data-status=waiting]";

    private LibraryPlayer teacher;
    private String code = "";

    @BeforeEach
    void registerTheTeacher() {
        teacher = new LibraryPlayer(server, "Teacher");
        teacher.ask(new ClientMessage.Register("Teacher", "open sesame"));
    }

    @AfterEach
    void closeTheTeacher() {
        teacher.close();
    }

    @Test
    void anEntrantIsTakenFromGameToGameAndBackToTheStandings() {
        create(Tournament.Format.ROUND_ROBIN, null);
        teacher.ask(new ClientMessage.Enter(code, null));
        enter(anne);
        teacher.ask(new ClientMessage.StartTournament(code));

        anne.see("Waiting for Teacher to join").see("to come, or forfeits").see("Round 1 of Class <cup>");
        String first = anne.roomCode();
        assertThat(anne.text()).doesNotContain("Call the match off");
        teacher.join(first);
        anne.find(PLAYING);
        assertThat(anne.see("Resign").text()).doesNotContain("Abort", "Take back");
        teacher.ask(new ClientMessage.Resign(first));

        skipThePause();
        anne.see("Round 2 of Class <cup>");
        server.skip(Duration.ofSeconds(61));
        anne.see("Teacher did not come to play.").see("The tournament is over. You came 1st with 2 points.");
        assertThat(anne.text()).contains("You win!").doesNotContain("Play again", "Your opponent has left");
        anne.press("See the standings").arriveAt("/t/" + code);
    }

    @Test
    @Tag("slow")
    void elsewhereABannerCallsAndOnlyOneTabIsTakenToTheGame() {
        create(Tournament.Format.ROUND_ROBIN, null);
        teacher.ask(new ClientMessage.Enter(code, null));
        enter(anne).click("a.brand").see(".unfinished", text -> text.contains("Class <cup>"));
        teacher.ask(new ClientMessage.StartTournament(code));

        anne.see("Your game against Teacher in Class <cup> is ready. Go to it within")
                .seeInTitle("Your match is ready")
                .inspect("tournament-banner");
        anne.reload().see("in Class <cup> is ready.").press("Go to the game").see("to come, or forfeits");
        String first = anne.inspect("tournament-waiting").roomCode();
        teacher.join(first);
        anne.find(PLAYING);
        String one = anne.tab();
        String other = anne.openTab(server.url("/t/" + code));
        anne.see("has started");
        teacher.ask(new ClientMessage.Resign(first));

        skipThePause();
        anne.waitFor(
                "the next game",
                () -> List.of(one, other).stream()
                        .anyMatch(tab -> !anne.in(tab).all(WAITING).isEmpty()));
        String second = anne.roomCode();
        String taken = anne.tab();
        assertThat(anne.in(taken.equals(one) ? other : one).see("is ready.").address())
                .doesNotContain(second);
        // Whoever goes to look at the standings is left there.
        anne.in(taken).press("Class <cup>").see("is ready.").reload().see("in Class <cup> is ready.");
        assertThat(anne.address()).endsWith("/t/" + code);
        anne.press("Go to the game").find(WAITING);
        server.skip(Duration.ofSeconds(61));
        anne.see("You came 1st").inspect("tournament-outcome");
    }

    @Test
    @Tag("slow")
    void theProjectorCallsAnEntrantOnlyToAGameThatNoTabHasOpened() {
        create(Tournament.Format.ROUND_ROBIN, null);
        teacher.ask(new ClientMessage.Enter(code, null));
        String projector = enter(anne).press("Projector view").tab();
        teacher.ask(new ClientMessage.StartTournament(code));
        anne.see("or you forfeit").inspect("tournament-projector-call");

        anne.openTab(server.url("/t/" + code));
        anne.find(WAITING);
        anne.in(projector).waitFor("no call", () -> !anne.text().contains("is ready."));
        assertThat(anne.press("Back").see("is ready.").text()).doesNotContain("or you forfeit");
    }

    @Test
    @Tag("slow")
    void byCorrespondenceAnEntrantWhoHasComeIsNotCalledAgain() {
        create(new ClientMessage.CreateTournament(
                "chess",
                Tournament.Format.ROUND_ROBIN,
                null,
                null,
                TimeControl.ofPerMove(86_400),
                null,
                null,
                null,
                null));
        teacher.ask(new ClientMessage.Enter(code, null));
        enter(anne);
        teacher.ask(new ClientMessage.StartTournament(code));
        anne.find(WAITING);

        open("/").see("To play against Teacher").gone(".game-alert");
        anne.click(".whoami").see("You have an unfinished tournament.");
    }

    @Test
    @Tag("slow")
    void theNextGameWaitsUntilTheResultHasBeenRevealed() {
        create(new ClientMessage.CreateTournament(
                "shootout", Tournament.Format.ROUND_ROBIN, "Cup", null, null, null, null, null, null));
        teacher.ask(new ClientMessage.Enter(code, Level.EASY));
        enter(anne);
        teacher.ask(new ClientMessage.StartTournament(code));
        anne.press("Take the field");

        String open = "[data-stage=told] .question button";
        while (anne.find(open + ", .outcome").getTagName().equals("button")) {
            anne.click(open).gone(open);
        }

        anne.see("Round 1 of Cup").see("Final score").see("Round 2 of Cup");
    }

    @Test
    @Tag("slow")
    void fourBrowsersPlayASwissOfThreeRoundsAndOneWithdraws() {
        create(Tournament.Format.SWISS, 3);
        try (Browser ben = new Browser();
                Browser cleo = new Browser();
                Browser dan = new Browser().onAPhone()) {
            // Each is at the index of their entrant's number, less one.
            List<Browser> people = List.of(anne, ben, cleo, dan);
            people.forEach(this::enter);
            teacher.ask(new ClientMessage.StartTournament(code));

            playRound(1, people);
            // Both of the second round's games are open, so the last round is paired without Dan.
            List<Tournament.Game> second = awaitRound(2);
            dan.waitFor("his second game", () -> second.stream().anyMatch(game -> isIn(dan, game)));
            dan.find(PLAYING);
            dan.press("Class <cup>").press("Withdraw").afterAPause().press("Yes, withdraw");
            second.stream().filter(game -> !game.entrants().contains(4)).forEach(game -> play(game, people));
            playRound(3, people);

            for (Browser person : List.of(anne, ben, cleo)) {
                person.see("The tournament is over. You came").press("See the standings");
            }
            Tournament end = tournament();
            Set<Set<Integer>> pairs = new HashSet<>();
            end.games().forEach(game -> pairs.add(Set.copyOf(game.entrants())));
            assertThat(end.games()).hasSize(5).hasSameSizeAs(pairs);
            assertThat(end.byes()).singleElement().matches(bye -> bye.round() == 3 && bye.entrant() != 4);
            assertThat(end.standings().stream()
                            .mapToDouble(Tournament.Standing::points)
                            .sum())
                    .isEqualTo(6);
            assertThat(end.standings())
                    .filteredOn(standing -> Boolean.TRUE.equals(standing.withdrawn()))
                    .extracting(Tournament.Standing::entrant)
                    .containsExactly(4);
        }
    }

    private void create(Tournament.Format format, @Nullable Integer rounds) {
        create(new ClientMessage.CreateTournament(
                "chess", format, "Class <cup>", null, null, null, rounds, null, null));
    }

    private void create(ClientMessage.CreateTournament request) {
        code = ((ServerMessage.Standings) teacher.ask(request)).tournament().code();
    }

    private Browser enter(Browser person) {
        return person.visit(server.url("/t/" + code)).press("Enter").see("Withdraw");
    }

    private Tournament tournament() {
        return ((ServerMessage.Standings) teacher.ask(new ClientMessage.Follow(code, null))).tournament();
    }

    /** Puts the clock forward until the second game opens. */
    private void skipThePause() {
        anne.waitFor("the second game", () -> {
            server.skip(Duration.ofMillis(200));
            return tournament().games().size() == 2;
        });
    }

    /** Waits until all of a round's games are open, and gives them. */
    private List<Tournament.Game> awaitRound(int round) {
        return anne.until("round " + round, () -> {
            Tournament now = tournament();
            List<Tournament.Game> games = new ArrayList<>(now.games());
            games.removeIf(game -> game.round() != round);
            long entrants = now.standings().stream()
                    .filter(standing -> standing.withdrawn() == null)
                    .count();
            return Optional.of(games).filter(all -> all.size() == entrants / 2);
        });
    }

    private void playRound(int round, List<Browser> people) {
        awaitRound(round).forEach(game -> play(game, people));
    }

    private static boolean isIn(Browser person, Tournament.Game game) {
        return person.address().endsWith("/r/" + game.room());
    }

    /** Plays the fool's mate, once both pages have come to the game by themselves. */
    private static void play(Tournament.Game game, List<Browser> people) {
        List<Browser> seats =
                game.entrants().stream().map(entrant -> people.get(entrant - 1)).toList();
        seats.forEach(person -> person.arriveAt("/r/" + game.room()).find(PLAYING));
        List<String> moves = List.of("f2 f3", "e7 e5", "g2 g4", "d8 h4");
        for (int ply = 0; ply < moves.size(); ply++) {
            String[] squares = moves.get(ply).split(" ", -1);
            seats.get(ply % 2)
                    .click(RoomTestBase.MY_TURN + " [data-square=" + squares[0] + "]")
                    .click("[data-square=" + squares[1] + "]");
        }
    }
}
