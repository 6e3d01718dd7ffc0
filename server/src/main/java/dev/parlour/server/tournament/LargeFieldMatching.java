package dev.parlour.server.tournament;

import java.util.List;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Finds a perfect matching of least cost with JGraphT's Blossom V. */
final class LargeFieldMatching {

    private LargeFieldMatching() {}

    /** Gives pairs that hold each player once, or none if that cannot be done. */
    static List<PairCost> cheapest(int players, List<PairCost> allowed) {
        Graph<Integer, PairCost> graph = new SimpleWeightedGraph<>(null, null);
        IntStream.range(0, players).forEach(graph::addVertex);
        for (PairCost pair : allowed) {
            graph.addEdge(pair.higher(), pair.lower(), pair);
            graph.setEdgeWeight(pair, pair.cost());
        }
        if (!new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
            return List.of();
        }
        return List.copyOf(
                new KolmogorovWeightedPerfectMatching<>(graph).getMatching().getEdges());
    }
}
