package dev.parlour.cli.games.generic;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A game that no client knows. Its columns count from 1, and whoever fills one wins. */
public final class ColumnsGame implements OpenGame<ColumnsGame.Options, ColumnsGame.State, ColumnsGame.Drop> {
    public record Options(int players, boolean friendly) {}

    public record State(List<String> board, int toMove, int players) {}

    public record Drop(int column) {}

    public record Dropped(int seat, int column) {}

    @Override
    public About about() {
        return new About("stacks", "Stacks", "Fill a column.");
    }

    @Override
    public Options defaults() {
        return new Options(2, true);
    }

    @Override
    public int seats(Options options) {
        return options.players();
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(List.of("....", "....", "...."), 0, setup.options().players());
    }

    @Override
    public Status status(State state) {
        return state.board().get(0).equals("....")
                ? Status.toMove(state.toMove())
                : Status.won(Math.floorMod(state.toMove() - 1, state.players()), "column_filled");
    }

    @Override
    public List<Drop> legalMoves(State view, int seat) {
        return IntStream.rangeClosed(1, 4).mapToObj(Drop::new).toList();
    }

    @Override
    public Step<State> play(State state, int seat, Drop drop, Dice dice) {
        List<String> board = new ArrayList<>(state.board());
        int x = drop.column() - 1;
        int y = (int) board.stream().filter(row -> row.charAt(x) == '.').count() - 1;
        board.set(
                y,
                board.get(y).substring(0, x) + "XOY".charAt(seat) + board.get(y).substring(x + 1));
        return Step.to(
                new State(board, (seat + 1) % state.players(), state.players()), new Dropped(seat, drop.column()));
    }
}
