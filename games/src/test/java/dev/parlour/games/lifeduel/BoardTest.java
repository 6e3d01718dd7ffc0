package dev.parlour.games.lifeduel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class BoardTest {
    @Test
    void generationsAgreeWithTheReferenceAtEveryDensity() {
        Random random = new Random(1);
        for (int world = 0; world < 200; world++) {
            double density = world / 200.0;
            List<String> rows = rowsOf((x, y) -> random.nextDouble() < density ? '0' + random.nextInt(2) : '.');
            Board board = Board.of(rows);
            for (int generation = 0; generation < 5; generation++) {
                List<String> before = rows;
                rows = rowsOf((x, y) -> fate(before, x, y));
                board = board.next();
                assertThat(board.rows()).isEqualTo(rows);
                assertThat(board.population(0)).isEqualTo(count(String.join("", rows), '0'));
                assertThat(board.population(1)).isEqualTo(count(String.join("", rows), '1'));
            }
        }
    }

    @Test
    void eachSideStartsWithFortyCellsInItsOwnHalfMirroredByAHalfTurn() {
        Board board = Board.drawn(new Random(2)::nextInt);
        assertThat(board.cellsOf(0)).hasSize(40).allMatch(cell -> cell.x() < 9);
        assertThat(board.cellsOf(1))
                .map(cell -> new Cell(17 - cell.x(), 15 - cell.y()))
                .containsExactlyInAnyOrderElementsOf(board.cellsOf(0));
    }

    private static List<String> rowsOf(IntBinaryOperator markAt) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < Board.HEIGHT; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < Board.WIDTH; x++) {
                row.append((char) markAt.applyAsInt(x, y));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private static char fate(List<String> rows, int x, int y) {
        StringBuilder block = new StringBuilder();
        for (String row : rows.subList(Math.max(0, y - 1), Math.min(Board.HEIGHT, y + 2))) {
            block.append(row, Math.max(0, x - 1), Math.min(Board.WIDTH, x + 2));
        }
        char self = rows.get(y).charAt(x);
        int live = count(block, '0') + count(block, '1');
        if (self != '.') {
            int neighbours = live - 1;
            return neighbours == 2 || neighbours == 3 ? self : '.';
        }
        char majority = count(block, '0') > count(block, '1') ? '0' : '1';
        return live == 3 ? majority : '.';
    }

    private static int count(CharSequence marks, char mark) {
        return (int) marks.chars().filter(found -> found == mark).count();
    }
}
