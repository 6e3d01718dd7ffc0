package dev.parlour.cli.games.life;

import dev.parlour.cli.text.GameTextResource;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import java.util.List;
import java.util.Map;

/** The words for each kind of change, and the classic patterns, from the file that the web page also uses. */
record LifeText(Map<String, Action> actions, Action otherAction, List<Classic> classics) {
    static final LifeText TEXT = GameTextResource.read("life", LifeText.class);

    /** One kind of move: what its player {@code did}, and whether it replaces much of the world. */
    record Action(String did, boolean destructive) {}

    /** A well-known pattern. */
    record Classic(String name, String note, int width, int height, String rle) {
        /** The pattern names Conway's rule, because it would fall apart under another. */
        Pattern pattern() {
            return PatternFile.read("x = " + width + ", y = " + height + ", rule = " + Rule.CONWAY + "\n" + rle);
        }
    }

    Action action(Life.Changed change) {
        return actions.getOrDefault(change.action(), otherAction);
    }

    Pattern classic(String name) {
        return classics.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow()
                .pattern();
    }
}
