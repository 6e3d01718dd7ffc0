package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that {@code bot} and {@code arena} share: how long a player may take. */
public final class ThinkingOptions {
    @Option(names = "--move-time", paramLabel = "MS", description = "The most to think per move. Default: 500.")
    private @Nullable Integer moveTime;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long a program may take to start, or go past its time. Default: ${DEFAULT-VALUE}.")
    private int patience = 10;

    public ThinkingLimit limit(@Nullable Long nodes) {
        CommandFailure.require(moveTime == null || moveTime > 0, "--move-time is in milliseconds, and at least 1.");
        CommandFailure.require(patience > 0, "--patience is in seconds, and at least 1.");
        CommandFailure.require(nodes == null || nodes > 0, "--nodes is at least 1.");
        CommandFailure.require(nodes == null || moveTime == null, "Give either --nodes or --move-time, not both.");
        return new ThinkingLimit(
                moveTime == null ? null : Duration.ofMillis(moveTime), nodes, Duration.ofSeconds(patience));
    }
}
