package dev.parlour.cli.games.battleship;

import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.GameTextResource;
import dev.parlour.games.battleship.Shot;
import dev.parlour.protocol.Result;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Battleship's story, and its sentences for each shot and ending, from the file that the web page also uses. */
record BattleshipText(
        String title,
        String dateline,
        List<String> story,
        Map<Shot.Outcome, String> outcomes,
        Map<Shot.Outcome, List<String>> ownShots,
        Map<Shot.Outcome, List<String>> opponentShots,
        Map<Shot.Outcome, List<String>> watchedShots,
        Ending won,
        Ending lost,
        Ending ended) {

    record Ending(String headline, String detail) {}

    static final BattleshipText TEXT = GameTextResource.read("battleship", BattleshipText.class);

    static final String INSTRUCTIONS = """
            PLACE YOUR SHIPS. Give each a start cell: move there with the arrows, or type it, such as B4, and press \
            Enter. A ship runs across to the right or down, and you are asked which if both fit. Ships may touch. R \
            places the rest at random. U takes your ships back, until the last one is placed.

            FIRE in turns, one shot each: aim with the arrows or type a cell, and press Enter. Your target is on the \
            left, and your own fleet on the right. Whoever sinks the last ship wins. A shot that you enter while you \
            wait is marked o, and is fired the moment your turn comes; Backspace or Esc cancels it.

              ~ your miss    # a hit    X sunk    M the enemy's miss    S your ship
            """;

    /** Says who fired where, and with what outcome. */
    String describe(Shot shot, RoomView roomView) {
        return roomView.name(shot.seat()) + " fired at " + shot.at() + ": "
                + withShip(outcomes.get(shot.outcome()), shot);
    }

    /** Comments on a seat's latest shot. The lines for an outcome rotate, so none is used twice in a row. */
    String comment(Shot shot, BattleshipRoomView game) {
        int target = 1 - shot.seat();
        var byOutcome = game.isMine(shot.seat()) ? ownShots : game.isMine(target) ? opponentShots : watchedShots;
        List<String> lines = Objects.requireNonNull(byOutcome.get(shot.outcome()));
        int sunk = game.board().fleet().size() - game.afloat(target).size();
        int count = switch (shot.outcome()) {
            case MISS -> game.missesOn(target);
            case HIT -> game.hitsOn(target) - sunk;
            case SUNK -> sunk;
        };
        return withShip(lines.get(Math.floorMod(count - 1, lines.size())), shot);
    }

    String ending(Result result, RoomView roomView) {
        Integer winner = result.winner();
        Ending ending = winner == null || roomView.room().seat() == null ? ended : roomView.isMine(winner) ? won : lost;
        return ending.headline() + " " + ending.detail();
    }

    private static String withShip(@Nullable String line, Shot shot) {
        return Objects.requireNonNull(line).replace("{ship}", String.valueOf(shot.ship()));
    }
}
