package dev.parlour.server.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;

/** Tells the callers of one commit that it is done. Each executor gets one task, so its thread is woken only once. */
final class Completions {
    private final Map<Executor, List<Runnable>> byExecutor = new LinkedHashMap<>(4);

    void add(Executor executor, Runnable completion) {
        byExecutor.computeIfAbsent(executor, first -> new ArrayList<>()).add(completion);
    }

    void dispatch() {
        byExecutor.forEach((executor, completions) -> executor.execute(() -> completions.forEach(Runnable::run)));
    }
}
