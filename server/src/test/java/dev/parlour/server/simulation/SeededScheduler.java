package dev.parlour.server.simulation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Executor;

/**
 * Stands in for threads. Each lane is one simulated thread, which keeps its tasks in order, and the seed says which
 * lane goes next.
 */
final class SeededScheduler {
    private final List<Queue<Runnable>> lanes = new ArrayList<>();
    private final Random random;

    SeededScheduler(Random random) {
        this.random = random;
    }

    Executor lane() {
        Queue<Runnable> lane = new ArrayDeque<>();
        lanes.add(lane);
        return lane::add;
    }

    /** Gives a pool of two threads, on which a task may overtake another. */
    Executor pool() {
        List<Executor> threads = List.of(lane(), lane());
        return task -> threads.get(random.nextInt(threads.size())).execute(task);
    }

    /** Runs one task, and says whether there was any. */
    boolean step() {
        int first = random.nextInt(lanes.size());
        for (int i = 0; i < lanes.size(); i++) {
            Runnable task = lanes.get((first + i) % lanes.size()).poll();
            if (task != null) {
                task.run();
                return true;
            }
        }
        return false;
    }
}
