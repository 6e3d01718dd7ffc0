package dev.parlour.games.life.pattern;

import static dev.parlour.games.life.pattern.BadPatternException.quote;

import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a file says of the world around its cells, written as in {@code B3/S23:T512,512}. */
record RuleAndBounds(@Nullable Rule rule, @Nullable Bounds bounds) {

    static final RuleAndBounds UNSTATED = new RuleAndBounds(null, null);

    static RuleAndBounds parse(String text) {
        String[] parts = text.split(":", 2);
        return new RuleAndBounds(
                parts[0].isBlank() ? null : RuleParser.parse(parts[0]),
                parts.length < 2 || parts[1].isBlank() ? null : bounds(parts[1].strip()));
    }

    Pattern toPattern(Grid cells) {
        return toPattern(cells, GollyPosition.cornerOf(cells.width(), cells.height()));
    }

    Pattern toPattern(Grid cells, GollyPosition corner) {
        return new Pattern(cells, rule, bounds, corner);
    }

    private static Bounds bounds(String text) {
        String plain = text.replaceAll("\\s", "").toUpperCase(Locale.ROOT);
        Edge edge = switch (plain.charAt(0)) {
            case 'T' -> Edge.WRAP;
            case 'P' -> Edge.DEAD;
            case 'K' -> throw refusal(text, "is a Klein bottle");
            case 'C' -> throw refusal(text, "is a cross-surface");
            case 'S' -> throw refusal(text, "is a sphere");
            default -> throw refusal(text, "has an unknown topology");
        };
        if (!plain.matches(".\\d+(,\\d+)?")) {
            throw refusal(text, plain.matches(".*\\d[+-]\\d.*") ? "has shifted edges" : "has no readable size");
        }
        String[] sides = plain.substring(1).split(",", -1);
        long width = CellCollector.number(sides[0]);
        long height = CellCollector.number(sides[sides.length - 1]);
        if (width == 0 || height == 0) {
            throw refusal(text, "has an infinite side");
        }
        CellCollector.requireFits(width, height);
        return new Bounds((int) width, (int) height, edge);
    }

    private static BadPatternException refusal(String text, String cause) {
        return new BadPatternException("The world " + quote(text) + " " + cause
                + "; only a finite torus (T40,20) or plane (P40,20) is supported.");
    }
}
