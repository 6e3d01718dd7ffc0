package dev.parlour.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What one Monte Carlo search has learnt about moves. Each playout applies them again with fresh dice, so the tree needs
 * no chance nodes.
 *
 * <p>With nothing hidden, all seats walk one tree of everyone's moves. With secrets, each seat walks a tree of its own
 * moves and views. No seat can then answer a move that it could not have seen, such as one made at the same time.
 */
final class SearchTree<M> {
    private static final double EXPLORATION = 1.0;

    private sealed interface Edge {}

    private record Choice(int seat, Object move) implements Edge {}

    /** Only the view's hash is kept, to save memory. A collision merely pools the statistics of two views. */
    private record Observation(int viewHash) implements Edge {}

    private static final class Node {
        final Map<Edge, Node> children = new HashMap<>(4);
        final int seat;
        int visits;
        double points;

        Node(int seat) {
            this.seat = seat;
        }
    }

    private final Node root;
    private final Map<Integer, Node> otherRoots = new HashMap<>();
    private final boolean hasSecrets;
    private final RandomGenerator random;

    /** Makes an empty tree for a search by this seat. */
    SearchTree(int seat, boolean hasSecrets, RandomGenerator random) {
        this.root = new Node(seat);
        this.hasSecrets = hasSecrets;
        this.random = random;
    }

    /** Begins a playout. */
    Descent descend() {
        return new Descent();
    }

    /** Gives the searching seat's most visited move. */
    M best(List<M> moves) {
        return moves.stream()
                .max(Comparator.comparingDouble(move -> finalScore(root.children.get(new Choice(root.seat, move)))))
                .orElseThrow();
    }

    private static double finalScore(@Nullable Node node) {
        return node == null ? 0 : node.visits + node.points / (node.visits + 1);
    }

    /** Takes an untried move if there is one, and otherwise the move with the highest upper confidence bound. */
    private M select(Node node, int seat, List<M> moves) {
        int offset = random.nextInt(moves.size());
        double logVisits = Math.log(node.visits + 1.0);
        M best = moves.get(offset);
        double highest = -1;
        for (int i = 0; i < moves.size(); i++) {
            M move = moves.get((offset + i) % moves.size());
            Node child = node.children.get(new Choice(seat, move));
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

    /** One playout's way through the tree. Once it has added a node, the moves below that node are random. */
    final class Descent {
        private final List<Node> path = new ArrayList<>(List.of(root));
        private final Map<Integer, Node> lastChoices = new HashMap<>();

        /** Chooses the searching seat's move, which is the playout's first. */
        M chooseAtRoot(List<M> moves) {
            return chooseAt(root, root.seat, moves);
        }

        /** Chooses a later move, for a seat that has this view. */
        M choose(int seat, Object view, List<M> moves) {
            Node node = lastChoices.get(owner(seat));
            if (node == null) {
                node = otherRoots.computeIfAbsent(seat, Node::new);
            } else if (node.visits == 0) {
                return moves.get(random.nextInt(moves.size()));
            }
            return chooseAt(hasSecrets ? enter(node, new Observation(view.hashCode()), seat) : node, seat, moves);
        }

        /** Ends the playout, and credits each move with the score of the seat that made it, from 0 to 1. */
        void backUp(IntToDoubleFunction scoreOfSeat) {
            for (Node node : path) {
                node.visits++;
                node.points += scoreOfSeat.applyAsDouble(node.seat);
            }
        }

        private M chooseAt(Node node, int seat, List<M> moves) {
            M move = select(node, seat, moves);
            lastChoices.put(owner(seat), enter(node, new Choice(seat, move), seat));
            return move;
        }

        private Node enter(Node parent, Edge edge, int seat) {
            Node child = parent.children.computeIfAbsent(edge, absent -> new Node(seat));
            path.add(child);
            return child;
        }

        /** Gives the seat whose tree this seat walks. */
        private int owner(int seat) {
            return hasSecrets ? seat : root.seat;
        }
    }
}
