package dev.parlour.cli.games.life;

import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.RleWriter;
import dev.parlour.games.life.pattern.RuleParser;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Works out which sizes of world can hold a pattern that is about to be loaded into {@code world}. */
record PatternFit(Pattern pattern, Life.Options world) {

    Bounds current() {
        return new Bounds(world.width(), world.height(), world.edge());
    }

    /** Returns the current size if the pattern fits in it, and otherwise a larger one with a margin. */
    Bounds grown() {
        Life.Options grown = world.grownFor(pattern.cells().liveBox());
        return new Bounds(grown.width(), grown.height(), grown.edge());
    }

    /** Keeps the sizes that the rules allow and that hold the pattern's live cells, without repeats. */
    List<Bounds> usable(Bounds... sizes) {
        Box live = pattern.cells().liveBox();
        return Stream.of(sizes)
                .distinct()
                .filter(size -> isAllowed(size) && live.fitsIn(size.width(), size.height()))
                .toList();
    }

    static boolean isAllowed(Bounds size) {
        return Math.max(size.width(), size.height()) <= Life.MAX_SIDE;
    }

    String label(Bounds size) {
        String origin =
                size.equals(current()) ? "Yours, " : size.equals(grown()) ? "Yours, grown to " : "The file's own, ";
        return origin + size.width() + "x" + size.height();
    }

    String neededSize() {
        Box live = pattern.cells().liveBox();
        return live.width() + "x" + live.height();
    }

    Rule rule() {
        return Objects.requireNonNullElseGet(pattern.rule(), () -> RuleParser.parse(world.rule()));
    }

    /** The move carries the resulting world and not the file, which may be far longer than a message can be. */
    LifeMove.Load load(Bounds size) {
        Grid cells = pattern.placedIn(size.width(), size.height()).orElseThrow();
        return new LifeMove.Load(RleWriter.writeWithin(cells, rule(), size));
    }
}
