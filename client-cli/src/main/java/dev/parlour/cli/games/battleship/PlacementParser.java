package dev.parlour.cli.games.battleship;

import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Placement;
import dev.parlour.games.battleship.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the many ways in which people say where a ship goes. */
final class PlacementParser {
    private static final Pattern TOKEN = Pattern.compile("[a-z] *[0-9]{1,3}(?![0-9])|[a-z]+|[^ ,;]");
    private static final Set<String> FILLERS = Set.of("place", "put", "my", "the", "at", "on", "from", ":");
    private static final Set<String> THROUGH = Set.of("-", "\u2013", "to");
    private static final Set<String> ACROSS = Set.of("across", "right", "horizontal", "horizontally", "h", "a", "r");
    private static final Set<String> DOWN = Set.of("down", "vertical", "vertically", "v", "d");

    private PlacementParser() {}

    /** Reads a line. One that names no ship is about the first of {@code toPlace}. */
    static ParsedLine read(String line, List<Ship> toPlace, List<Ship> fleet) {
        List<String> words = new ArrayList<>(TOKEN.matcher(line.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList());
        words.removeAll(FILLERS);
        String whole = String.join("", words);
        if (Set.of("auto", "autoplace", "random").contains(whole)) {
            return ParsedLine.move(new BattleshipMove.AutoPlace());
        }
        if (whole.equals("clear")) {
            return ParsedLine.move(new BattleshipMove.Clear());
        }
        Ship ship = fleet.stream()
                .filter(each -> words.contains(each.name()))
                .findFirst()
                .orElse(toPlace.get(0));
        words.remove(ship.name());
        List<String> cells = cells(words, ship).stream().map(Cell::toString).toList();
        if (cells.isEmpty()) {
            return new ParsedLine.Reply(
                    "Say where the " + ship.name() + " goes, such as A1 across, A1 down or A1-A" + ship.length() + ".");
        }
        return ParsedLine.move(new BattleshipMove.Place(ship.name(), cells));
    }

    /** Gives no cells if the words make no sense. */
    private static List<Cell> cells(List<String> words, Ship ship) {
        List<Cell> named =
                words.stream().map(Cell::parse).flatMap(Optional::stream).toList();
        List<String> rest =
                words.stream().filter(word -> Cell.parse(word).isEmpty()).toList();
        String direction = rest.size() == 1 ? rest.get(0) : "";
        if (named.size() == 1 && (ACROSS.contains(direction) || DOWN.contains(direction))) {
            return new Placement(ship, named.get(0), ACROSS.contains(direction)).cells();
        }
        if (named.size() < 2 || !THROUGH.containsAll(rest)) {
            return List.of();
        }
        return named.size() == 2 && !rest.isEmpty() ? between(named.get(0), named.get(1), ship) : named;
    }

    /** Two ends that are not in line are sent unchanged, so that the rules explain the mistake. */
    private static List<Cell> between(Cell one, Cell other, Ship ship) {
        int rows = Math.abs(one.row() - other.row());
        int columns = Math.abs(one.column() - other.column());
        if (rows > 0 && columns > 0) {
            return List.of(one, other);
        }
        Cell first = new Cell(Math.min(one.row(), other.row()), Math.min(one.column(), other.column()));
        return new Placement(new Ship(ship.name(), rows + columns + 1), first, rows == 0).cells();
    }
}
