package dev.parlour.match;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A bot for any game with nothing hidden, by Monte Carlo tree search. The tree holds moves, which each playout applies
 * again with fresh dice, so it needs no chance nodes. Each move played counts as one node of the budget.
 */
final class MonteCarloBot<S, M> implements Bot<M, S> {

    private static final double EXPLORATION = 1.0;
    private static final int MAX_PLAYOUT_LENGTH = 400;

    private record Choice<M>(int seat, M move) {}

    private static final class Node<M> {
        final Map<Choice<M>, Node<M>> children = new HashMap<>(4);
        final int seat;
        int visits;
        double points;

        Node(int seat) {
            this.seat = seat;
        }
    }

    private final OpenGame<?, S, M> game;
    private final int maxPlayouts;
    private final RandomGenerator random;
    private final Dice dice;
    private long played;

    /** Each playout adds one node, so their limit also bounds the memory. */
    MonteCarloBot(OpenGame<?, S, M> game, int maxPlayouts, RandomGenerator random) {
        this.game = game;
        this.maxPlayouts = maxPlayouts;
        this.random = random;
        this.dice = random::nextInt;
    }

    @Override
    public M move(S state, int seat, Budget budget) {
        List<M> moves = game.legalMoves(state, seat);
        Node<M> root = new Node<>(seat);
        played = 0;
        while (moves.size() > 1 && root.visits < maxPlayouts && !budget.spent(played)) {
            playOut(root, state, seat);
        }
        return moves.stream()
                .max(Comparator.comparingDouble(move -> finalScore(root.children.get(new Choice<>(seat, move)))))
                .orElseThrow();
    }

    private static double finalScore(@Nullable Node<?> node) {
        return node == null ? 0 : node.visits + node.points / (node.visits + 1);
    }

    private void playOut(Node<M> root, S start, int first) {
        List<Node<M>> path = new ArrayList<>(List.of(root));
        Node<M> node = root;
        S state = start;
        Status status = game.status(state);
        for (int length = 0; length < MAX_PLAYOUT_LENGTH && status instanceof Status.ToMove waiting; length++) {
            int seat = length == 0 ? first : pick(waiting.seats());
            List<M> moves = game.legalMoves(state, seat);
            M move;
            if (length == 0 || node.visits > 0) {
                move = select(node, seat, moves);
                node = node.children.computeIfAbsent(new Choice<>(seat, move), untried -> new Node<>(seat));
                path.add(node);
            } else {
                move = pick(moves);
            }
            state = after(state, seat, move);
            status = game.status(state);
        }
        Integer winner = status instanceof Status.Over over ? over.winner() : null;
        for (Node<M> each : path) {
            each.visits++;
            each.points += winner == null ? 0.5 : winner == each.seat ? 1 : 0;
        }
    }

    /** Takes an untried move if there is one, and otherwise the move with the highest upper confidence bound. */
    private M select(Node<M> node, int seat, List<M> moves) {
        int offset = random.nextInt(moves.size());
        double logVisits = Math.log(node.visits + 1.0);
        M best = moves.get(offset);
        double highest = -1;
        for (int i = 0; i < moves.size(); i++) {
            M move = moves.get((offset + i) % moves.size());
            Node<M> child = node.children.get(new Choice<>(seat, move));
            if (child == null) {
                return move;
            }
            double upperBound = child.points / child.visits + EXPLORATION * Math.sqrt(logVisits / child.visits);
            if (upperBound > highest) {
                highest = upperBound;
                best = move;
            }
        }
        return best;
    }

    private S after(S state, int seat, M move) {
        played++;
        if (game.play(state, seat, move, dice) instanceof Step.Accepted<S> accepted) {
            return accepted.state();
        }
        throw new IllegalStateException("The game lists " + move + " as legal for seat " + seat + ", and refuses it.");
    }

    private <T> T pick(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }
}
