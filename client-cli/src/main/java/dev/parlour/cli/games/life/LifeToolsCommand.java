package dev.parlour.cli.games.life;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.engine.UnboundedStepper;
import dev.parlour.games.life.pattern.BadPatternException;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.games.life.pattern.RleWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a pattern file with no server. */
@Command(name = "life", description = "Runs a Life pattern file, with no server.")
public final class LifeToolsCommand implements Runnable {
    private static final int MAX_SIDE = 4096;

    /** Nobody else waits for this process, so it may work for longer than a room does. */
    private static final long BUDGET = 8 * BoundedStepper.WORK_BUDGET;

    private enum Output {
        POPULATION,
        RLE,
        GRID
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "RLE, plaintext (.cells), Life 1.05 or Life 1.06.")
    private String file = "";

    @Option(names = "--generations", paramLabel = "N", description = "How far to run it. Default: 0.")
    private String generations = "0";

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "A world to centre it in. Default: the file's own, or else a plane with no edge.")
    private @Nullable String size;

    @Option(names = "--edge", paramLabel = "dead|wrap", description = "Default: the file's own, or else dead.")
    private @Nullable Edge edge;

    @Option(names = "--print", paramLabel = "population|rle|grid", description = "Default: population.")
    private Output output = Output.POPULATION;

    public LifeToolsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try {
            run(generationCount(), TextFiles.read(file, PatternFile::read));
        } catch (BadPatternException | UncheckedIOException e) {
            throw CommandFailure.wrongUsage(file + ": " + e.getMessage());
        } catch (UnboundedStepper.NoRoomException e) {
            throw CommandFailure.wrongUsage(e.getMessage() + " --size gives it a world with an edge.");
        }
    }

    private void run(long count, Pattern pattern) {
        Rule rule = Objects.requireNonNullElse(pattern.rule(), Rule.CONWAY);
        Bounds world = world(pattern.bounds());
        Optional<Grid> result = world == null
                ? new UnboundedStepper(rule).after(pattern.cells(), count, BUDGET)
                : new BoundedStepper(rule, world.edge()).after(placed(pattern, world), count, BUDGET);
        if (result.isEmpty()) {
            throw CommandFailure.wrongUsage("The pattern has not repeated itself after " + BUDGET
                    + " cell updates, which is the limit. Ask for fewer generations, or a smaller --size.");
        }
        Grid cells = result.get();
        switch (output) {
            case POPULATION -> terminal.say(Integer.toString(cells.population()));
            case RLE ->
                RleWriter.write(cells, rule, world == null ? null : world.edge())
                        .lines()
                        .forEach(terminal::say);
            case GRID ->
                IntStream.range(0, cells.height())
                        .forEach(y -> terminal.say(PlainViewport.row(cells, y, 0, cells.width())));
        }
    }

    private long generationCount() {
        if (!generations.matches("[0-9]+")
                || new BigInteger(generations).compareTo(BigInteger.valueOf(BoundedStepper.MAX_GENERATIONS)) > 0) {
            throw CommandFailure.wrongUsage(
                    "--generations is a whole number from 0 to " + BoundedStepper.MAX_GENERATIONS + ".");
        }
        return Long.parseLong(generations);
    }

    /** Returns the world's bounds, or null for an unbounded plane. The options override the file. */
    private @Nullable Bounds world(@Nullable Bounds own) {
        Edge chosen = Objects.requireNonNullElse(edge, own == null ? Edge.DEAD : own.edge());
        if (size != null) {
            String[] sides = size.strip().split("\\s*[xX×]\\s*", -1);
            if (sides.length != 2 || !sides[0].matches("[0-9]{1,9}") || !sides[1].matches("[0-9]{1,9}")) {
                throw CommandFailure.wrongUsage("--size is like 40x20, with sides from 1 to " + MAX_SIDE + ".");
            }
            return bounds(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), chosen);
        }
        if (own == null && edge != null) {
            throw CommandFailure.wrongUsage(
                    "--edge needs --size, since " + file + " names no world and the plane has no edge.");
        }
        return own == null ? null : bounds(own.width(), own.height(), chosen);
    }

    private static Bounds bounds(int width, int height, Edge edge) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw CommandFailure.wrongUsage(
                    "A world cannot be " + width + "x" + height + ": its sides are from 1 to " + MAX_SIDE + ".");
        }
        return new Bounds(width, height, edge);
    }

    private static Grid placed(Pattern pattern, Bounds world) {
        Box live = pattern.cells().liveBox();
        String problem = "The pattern does not fit in %dx%d: it needs %dx%d."
                .formatted(world.width(), world.height(), live.width(), live.height());
        return pattern.placedIn(world.width(), world.height()).orElseThrow(() -> CommandFailure.wrongUsage(problem));
    }
}
