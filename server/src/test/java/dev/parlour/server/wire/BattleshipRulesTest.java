package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TwoPlayerRoom.fire;
import static dev.parlour.server.wire.TwoPlayerRoom.place;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The placing and firing rules as a player meets them, on the mini board. */
class BattleshipRulesTest extends WireTestBase {
    @ParameterizedTest
    @CsvSource(textBlock = """
            submarine, A4 A5,    off_board
            submarine, D1 E1,    off_board
            submarine, A21 A22,  off_board
            cruiser,   A1 A2,    wrong_length
            submarine, A2 A3 A4, wrong_length
            cruiser,   A1 A2 A4, not_consecutive
            submarine, A1 C1,    not_consecutive
            cruiser,   A3 A2 A1, not_consecutive
            submarine, C1 B1,    not_consecutive
            cruiser,   A1 B2 C3, diagonal
            submarine, C2 D3,    diagonal
            """)
    void aBadPlacementIsRefusedWithItsReason(String ship, String cells, String reason) {
        assertRefused(server.placing(), 0, place(ship, List.of(cells.split(" "))), reason);
    }

    @Test
    void aShipGivenBackwardsIsToldWhichWayCellsRun() {
        JsonNode error = server.placing().attempt(0, place("cruiser", List.of("A3", "A2", "A1")));

        assertThat(error.path("message").stringValue()).contains("left to right", "top to bottom");
    }

    @Test
    void shipsMayNotOverlap() {
        TwoPlayerRoom game = server.placing();
        game.move(0, place("cruiser", List.of("A1", "A2", "A3")));

        assertRefused(game, 0, place("submarine", List.of("A1", "B1")), "overlap");
    }

    @Test
    void shipsMayTouch() {
        TwoPlayerRoom game = server.placing();
        game.move(0, place("submarine", List.of("A1", "A2")));

        JsonNode update = game.move(0, place(" Cruiser", List.of("b1", " C1", "d1 ")));

        assertHas(update.path("view"), "{'boards':[['SS..','S...','S...','S...'],['....','....','....','....']]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1", "D4"})
    void theCornersAreOnTheBoard(String cell) {
        TwoPlayerRoom game = server.firing();
        int shooter = game.toMove();

        assertHas(game.move(shooter, fire(cell)).at("/events/0"), "{'kind':'shot','seat':%d,'at':'%s'}", shooter, cell);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A5", "E1", "A22"})
    void aShotOffTheBoardIsRefused(String cell) {
        TwoPlayerRoom game = server.firing();

        assertRefused(game, game.toMove(), fire(cell), "off_board");
    }

    @Test
    void aSecondShotAtACellDoesNotCostTheTurn() {
        TwoPlayerRoom game = server.firing();
        int shooter = game.toMove();
        game.move(shooter, fire("B2"));
        game.move(1 - shooter, fire("B2"));

        assertRefused(game, shooter, fire("B2"), "already_fired");

        game.move(shooter, fire("B3"));
    }

    private static void assertRefused(TwoPlayerRoom game, int seat, String move, String reason) {
        game.assertUnchangedBy(() -> {
            JsonNode answer = game.attempt(seat, move);
            assertError(answer, "illegal_move");
            assertHas(answer, "{'reason':'%s','room':'%s'}", reason, game.code());
        });
    }
}
