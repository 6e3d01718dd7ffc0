package dev.parlour.games.battleship;

import java.util.List;
import java.util.stream.Stream;

/** Plays as a sensible person does: hunts on a parity grid, tries around a hit, and follows a line of hits. */
final class HuntAndTargetTactic implements FiringTactic {
    @Override
    public List<Cell> targets(OpponentBoard opponent) {
        List<Cell> unknown = opponent.unknown();
        return Stream.of(
                        unknown.stream().filter(cell -> extendsLine(opponent, cell)),
                        unknown.stream()
                                .filter(cell -> cell.neighbours().stream().anyMatch(opponent::isHit)),
                        unknown.stream().filter(cell -> (cell.row() + cell.column()) % 2 == 0))
                .map(Stream::toList)
                .filter(cells -> !cells.isEmpty())
                .findFirst()
                .orElse(unknown);
    }

    private static boolean extendsLine(OpponentBoard opponent, Cell cell) {
        return cell.neighbours().stream()
                .anyMatch(next -> opponent.isHit(next)
                        && opponent.isHit(next.plus(next.row() - cell.row(), next.column() - cell.column())));
    }
}
