package dev.parlour.games.chess.engine;

import java.util.List;

/**
 * How well the engine plays. The weaker levels search less deeply and add more noise to the evaluation.
 *
 * @param depth the most plies that are searched, if the budget allows them
 * @param usesQuiescence whether exchanges are played out beyond that depth
 * @param noise the largest error that is added to an evaluation, in centipawns
 */
public record SkillLevel(int depth, boolean usesQuiescence, int noise) {
    /** Sees its own move and not the answer, so it grabs guarded pieces and leaves its own hanging. */
    public static final SkillLevel BEGINNER = new SkillLevel(1, false, 150);

    /** Sees a move, the answer and the next move, and plays out exchanges. */
    public static final SkillLevel CASUAL = new SkillLevel(3, true, 30);

    /** Full strength, with only enough noise to vary its games. */
    public static final SkillLevel FULL = new SkillLevel(AlphaBetaSearch.MAX_DEPTH, true, 3);

    /** The steps of the option {@code strength}, weakest first. Each scores about 75% against the one before. */
    public static final List<SkillLevel> STEPS = List.of(
            new SkillLevel(1, true, 135),
            new SkillLevel(2, true, 170),
            new SkillLevel(2, true, 80),
            new SkillLevel(2, true, 15),
            CASUAL,
            new SkillLevel(4, true, 48),
            new SkillLevel(5, true, 35),
            new SkillLevel(6, true, 20));
}
