package dev.parlour.games.lifeduel;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.random.RandomGenerator;

/** Life for two players. */
public final class LifeDuel
        implements Game<LifeDuel.Options, LifeDuelState, LifeDuelMove, LifeDuelView>,
                HasBots<LifeDuel.Options, LifeDuelMove, LifeDuelView> {
    private static final int TURNS_EACH = 100;

    /** There is nothing to choose. */
    public record Options() {}

    @Override
    public About about() {
        return new About("life-duel", "Life Duel", """
                Conway's Life in two colours: keep yours alive, and wipe out the other.

                On your turn kill any live cell, or give up two of your own for a birth on an empty cell, or pass. \
                Then a generation runs. A live cell with two or three live neighbours lives on, and any other dies. \
                An empty cell with exactly three comes to life, in the colour of most of them.

                A colour that dies out loses. After 100 turns each, the larger population wins.""");
    }

    @Override
    public List<Class<?>> events() {
        return List.of(Played.class);
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public LifeDuelState start(Setup<Options> setup) {
        Dice dice = setup.dice();
        return new LifeDuelState(Board.drawn(dice), dice.roll(2), 2 * TURNS_EACH, null);
    }

    @Override
    public Status status(LifeDuelState state) {
        return state.status();
    }

    @Override
    public Step<LifeDuelState> play(LifeDuelState state, int seat, LifeDuelMove move, Dice dice) {
        return state.play(move);
    }

    @Override
    public LifeDuelView view(LifeDuelState state, Viewer viewer) {
        return state.view();
    }

    @Override
    public Bot<LifeDuelMove, LifeDuelView> bot(Level level, Options options, RandomGenerator random) {
        return switch (level) {
            case EASY -> new RandomBot(random);
            case NORMAL -> (view, seat, budget) -> new CandidateMoves(Board.of(view.rows()), seat).anyBest(random);
            case HARD ->
                (view, seat, budget) ->
                        new LifeDuelSearch(budget).bestMove(Board.of(view.rows()), seat, view.turnsLeft());
        };
    }
}
