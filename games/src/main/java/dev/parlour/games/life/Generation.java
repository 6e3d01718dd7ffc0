package dev.parlour.games.life;

import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.games.life.pattern.RleWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's cells at one moment, with its rule and edge. Its RLE is cached, since every viewer needs it. */
final class Generation {

    /** The bytes of the objects themselves, and of the RLE's header. */
    private static final int OVERHEAD = 256;

    private final Grid cells;
    private final BoundedStepper stepper;
    private @Nullable String rle;

    Generation(Grid cells, BoundedStepper stepper) {
        this.cells = cells;
        this.stepper = stepper;
    }

    /** Reads what {@link #rle} wrote. */
    static Generation read(String rle) {
        Pattern pattern = PatternFile.read(rle);
        Edge edge = pattern.bounds() == null ? Edge.DEAD : pattern.bounds().edge();
        return new Generation(pattern.cells(), new BoundedStepper(Objects.requireNonNull(pattern.rule()), edge));
    }

    Grid cells() {
        return cells;
    }

    BoundedStepper stepper() {
        return stepper;
    }

    Generation with(Grid other) {
        return new Generation(other, stepper);
    }

    boolean isSameAs(Generation other) {
        return cells.equals(other.cells) && stepper.equals(other.stepper);
    }

    Life.Options options() {
        return new Life.Options(
                cells.width(), cells.height(), stepper.edge(), stepper.rule().toString());
    }

    Grid blank() {
        return Grid.empty(cells.width(), cells.height());
    }

    long area() {
        return (long) cells.width() * cells.height();
    }

    /** Gives the most bytes that the cells can take: a bit each, and a letter each in the RLE, with its line ends. */
    long footprint() {
        long letters = area() + cells.height();
        long words = (cells.width() / Long.SIZE + 1L) * cells.height();
        return words * Long.BYTES + letters + letters / 32 + OVERHEAD;
    }

    String rle() {
        if (rle == null) {
            rle = RleWriter.write(cells, stepper.rule(), stepper.edge());
        }
        return rle;
    }
}
