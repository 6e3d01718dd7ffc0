package __package__;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The state, which is also what players see. It is never changed: a move makes a new one.
 *
 * @param rows the cells from the top: X is seat 0's, O is seat 1's, and a dot is free
 * @param won whether the last move made a line
 */
public record Board(List<String> rows, int lineLength, int toMove, boolean won) {
    private static final char FREE = '.';
    private static final char OUTSIDE = '#';
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    static Board empty(Options options) {
        String row = String.valueOf(FREE).repeat(options.size());
        return new Board(Collections.nCopies(options.size(), row), options.lineLength(), 0, false);
    }

    boolean allows(Mark mark) {
        return at(mark.row(), mark.column()) == FREE;
    }

    List<Mark> moves() {
        List<Mark> moves = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.size(); column++) {
                if (at(row, column) == FREE) {
                    moves.add(new Mark(row, column));
                }
            }
        }
        return moves;
    }

    Board after(Mark mark) {
        char symbol = "XO".charAt(toMove);
        boolean line = false;
        for (int[] step : DIRECTIONS) {
            int ahead = countBeside(mark, step[0], step[1], symbol);
            int behind = countBeside(mark, -step[0], -step[1], symbol);
            line |= behind + 1 + ahead >= lineLength;
        }
        char[] cells = rows.get(mark.row()).toCharArray();
        cells[mark.column()] = symbol;
        List<String> next = new ArrayList<>(rows);
        next.set(mark.row(), new String(cells));
        return new Board(List.copyOf(next), lineLength, 1 - toMove, line);
    }

    private int countBeside(Mark mark, int down, int right, char symbol) {
        int distance = 1;
        while (at(mark.row() + down * distance, mark.column() + right * distance) == symbol) {
            distance++;
        }
        return distance - 1;
    }

    private char at(int row, int column) {
        boolean inside = row >= 0 && row < rows.size() && column >= 0 && column < rows.size();
        return inside ? rows.get(row).charAt(column) : OUTSIDE;
    }
}
