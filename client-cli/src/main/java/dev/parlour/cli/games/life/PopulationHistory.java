package dev.parlour.cli.games.life;

import dev.parlour.games.life.LifeView;
import java.util.IntSummaryStatistics;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The latest populations that were seen, by generation. */
final class PopulationHistory {
    private static final int KEPT = 16;

    private final NavigableMap<Long, Integer> populations = new TreeMap<>();

    /** Records a generation. Going back, by a reset or in a replay, drops the later ones. */
    void take(LifeView view) {
        populations.tailMap(view.generation()).clear();
        populations.put(view.generation(), view.population());
        if (populations.size() > KEPT) {
            populations.pollFirstEntry();
        }
    }

    String sparkline(boolean unicode) {
        String bars = unicode ? "▁▂▃▄▅▆▇" : "_.-~^";
        IntSummaryStatistics range =
                populations.values().stream().mapToInt(count -> count).summaryStatistics();
        int spread = Math.max(1, range.getMax() - range.getMin());
        StringBuilder line = new StringBuilder();
        for (int count : populations.values()) {
            line.append(bars.charAt((count - range.getMin()) * (bars.length() - 1) / spread));
        }
        return line.length() > 1 ? line.toString() : "";
    }
}
