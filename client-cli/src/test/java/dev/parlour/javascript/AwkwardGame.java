package dev.parlour.javascript;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A plugin whose id and records have names that TypeScript or the generated file also uses, and nested shapes. */
final class AwkwardGame implements OpenGame<AwkwardGame.Options, AwkwardGame.Board, AwkwardGame.Action> {
    record Options(@JsonProperty("board-size") int size) {}

    sealed interface Action {
        record Pass() implements Action {}

        record String(java.lang.String text) implements Action {}
    }

    record Move(@Nullable String text) {}

    record View(@Nullable Integer value, List<View> children) {}

    record Board(List<List<@Nullable Integer>> owners, Map<String, List<Integer>> tally, View tree, Move last) {}

    @Override
    public About about() {
        return new About("games", "Awkward", "Whoever moves first wins.");
    }

    @Override
    public Options defaults() {
        return new Options(3);
    }

    @Override
    public Board start(Setup<Options> setup) {
        return new Board(List.of(), Map.of(), new View(null, List.of()), new Move(null));
    }

    @Override
    public Status status(Board board) {
        return board.last().text() == null ? Status.toMove(0) : Status.won(0, "moved");
    }

    @Override
    public List<Action> legalMoves(Board board, int seat) {
        return List.of(new Action.Pass());
    }

    @Override
    public Step<Board> play(Board board, int seat, Action action, Dice dice) {
        return Step.to(new Board(board.owners(), board.tally(), board.tree(), new Move(action.toString())));
    }
}
