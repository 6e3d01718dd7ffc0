package dev.parlour.cli.dialogue;

import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.BattleshipView;
import dev.parlour.games.battleship.BattleshipView.Phase;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Ship;
import dev.parlour.games.battleship.Shot;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Battleship, line by line. */
final class BattleshipDialogue implements Dialogue {
    @Override
    public List<String> help() {
        return List.of(
                "Place a ship: A1 A2 A3, A1-A3, A1 across, or with its name: cruiser A1 down.",
                "auto places the rest at random, and clear takes your ships back.",
                "Fire with a cell, such as B4. On the boards: S ship, H hit, X sunk, M miss.");
    }

    /** Every shot is an event, and placing ships makes none. */
    @Override
    public boolean isSetup(List<Payload> events) {
        return events.isEmpty();
    }

    @Override
    public List<String> narrate(Payload event, Scene scene) {
        return List.of(tell(event.asOneOf(Shot.class), scene));
    }

    @Override
    public List<String> recap(Scene scene) {
        List<Shot> shots = view(scene).lastShots();
        return shots == null
                ? List.of()
                : shots.stream().map(shot -> tell(shot, scene)).toList();
    }

    private static String tell(Shot shot, Scene scene) {
        String outcome = switch (shot.outcome()) {
            case MISS -> "miss.";
            case HIT -> "hit!";
            case SUNK -> "the " + shot.ship() + " is sunk!";
        };
        return scene.name(shot.seat()) + " fired at " + shot.at() + ": " + outcome;
    }

    @Override
    public List<String> draw(Scene scene) {
        BattleshipView view = view(scene);
        List<String> lines = new ArrayList<>();
        // The target comes last, next to the prompt.
        for (int seat : scene.isMine(1) ? List.of(1, 0) : List.of(0, 1)) {
            if (view.phase() != Phase.PLACING || scene.isMine(seat)) {
                lines.add(caption(view, seat, scene));
                lines.addAll(grid(view.boards().get(seat)));
            }
        }
        return lines;
    }

    private static String caption(BattleshipView view, int seat, Scene scene) {
        String fleet = scene.isMine(seat) ? "Your fleet" : scene.name(seat) + "'s fleet";
        List<String> afloat = view.afloat().get(seat);
        if (view.phase() == Phase.PLACING) {
            return fleet;
        }
        return fleet + (afloat.isEmpty() ? " (all sunk)" : " (afloat: " + String.join(", ", afloat) + ")");
    }

    static List<String> grid(List<String> rows) {
        List<String> lines = new ArrayList<>();
        lines.add(IntStream.rangeClosed(1, rows.size())
                .mapToObj(column -> column + " ")
                .collect(Collectors.joining("", "  ", "")));
        for (int row = 0; row < rows.size(); row++) {
            lines.add((Character.toString('A' + row) + rows.get(row)).replaceAll("\\S", "$0 "));
        }
        return lines;
    }

    @Override
    public String prompt(Scene scene) {
        List<Ship> toPlace = toPlace(scene);
        if (toPlace.isEmpty()) {
            return "Your shot:";
        }
        Ship next = toPlace.get(0);
        return "Place your " + next.name() + " (" + next.length() + " cells), or type auto:";
    }

    @Override
    public Reading read(String line, Scene scene) {
        List<Ship> toPlace = toPlace(scene);
        if (!toPlace.isEmpty()) {
            return TypedPlacement.read(line, toPlace, fleet(scene));
        }
        return Cell.parse(line.replaceAll("(?i)^(fire|shoot)( +at)?\\b|[,.!-]", ""))
                .map(cell -> Reading.move(new BattleshipMove.Fire(cell.toString())))
                .orElse(new Reading.Reply("A shot is a row's letter and a column's number, such as B4."));
    }

    private static List<Ship> toPlace(Scene scene) {
        List<String> names = view(scene).toPlace();
        return fleet(scene).stream()
                .filter(ship -> names != null && names.contains(ship.name()))
                .toList();
    }

    private static List<Ship> fleet(Scene scene) {
        return scene.room().options().as(Battleship.Options.class).board().fleet();
    }

    private static BattleshipView view(Scene scene) {
        return scene.update().view().as(BattleshipView.class);
    }
}
