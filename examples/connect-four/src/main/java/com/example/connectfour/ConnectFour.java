package com.example.connectfour;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

public final class ConnectFour implements OpenGame<ConnectFour.Options, ConnectFour.Board, ConnectFour.Drop> {
    public record Options() {}

    /** The top row comes first. Seat 0 plays X and seat 1 plays O. */
    public record Board(List<String> rows, int toMove, boolean won) {
        char at(int x, int y) {
            return x >= 0 && x < 7 && y >= 0 && y < 6 ? rows.get(y).charAt(x) : '#';
        }

        int run(char disc, int x, int y, int dx, int dy) {
            return at(x + dx, y + dy) == disc ? 1 + run(disc, x + dx, y + dy, dx, dy) : 0;
        }
    }

    public record Drop(int column) {}

    @Override
    public About about() {
        return new About("connect-four", "Connect Four", "Drop a disc into a column, 1 to 7. Four in a line wins.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public Board start(Setup<Options> setup) {
        return new Board(Collections.nCopies(6, "......."), 0, false);
    }

    @Override
    public Status status(Board board) {
        if (board.won()) {
            return Status.won(1 - board.toMove(), "four_in_a_line");
        }
        return board.rows().get(0).contains(".") ? Status.toMove(board.toMove()) : Status.drawn("board_full");
    }

    @Override
    public List<Drop> legalMoves(Board board, int seat) {
        IntStream open = IntStream.rangeClosed(1, 7).filter(column -> board.at(column - 1, 0) == '.');
        return open.mapToObj(Drop::new).toList();
    }

    @Override
    public Step<Board> play(Board board, int seat, Drop drop, Dice dice) {
        int x = drop.column() - 1;
        if (board.at(x, 0) != '.') {
            return Step.refuse("no_room", "Pick a column from 1 to 7 that is not full.");
        }
        int y = board.run('.', x, 0, 0, 1);
        char disc = "XO".charAt(seat);
        boolean won = false;
        for (int[] d : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            won |= board.run(disc, x, y, d[0], d[1]) + board.run(disc, x, y, -d[0], -d[1]) >= 3;
        }
        List<String> rows = new ArrayList<>(board.rows());
        rows.set(y, rows.get(y).substring(0, x) + disc + rows.get(y).substring(x + 1));
        return Step.to(new Board(List.copyOf(rows), 1 - seat, won));
    }
}
