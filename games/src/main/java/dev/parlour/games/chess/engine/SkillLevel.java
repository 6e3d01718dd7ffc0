package dev.parlour.games.chess.engine;

/** How well the engine plays. The weaker levels look less far and misjudge more; none of them plays at random. */
public enum SkillLevel {
    /** Sees its own move and not the answer, so it grabs guarded pieces and leaves its own hanging. */
    BEGINNER(1, false, 150),

    /** Sees a move, the answer and the next move, and plays out exchanges. */
    CASUAL(3, true, 30),

    /** Only enough doubt to vary its games. */
    FULL(AlphaBetaSearch.MAX_DEPTH, true, 3);

    final int depth;
    final boolean usesQuiescence;

    /** The most by which it misjudges a position. */
    final int noise;

    SkillLevel(int depth, boolean usesQuiescence, int noise) {
        this.depth = depth;
        this.usesQuiescence = usesQuiescence;
        this.noise = noise;
    }
}
