package dev.parlour.games.chess.engine;

/** How well the engine plays. The weaker levels search less deeply and add more noise to the evaluation. */
public enum SkillLevel {
    /** Sees its own move and not the answer, so it grabs guarded pieces and leaves its own hanging. */
    BEGINNER(1, false, 150),

    /** Sees a move, the answer and the next move, and plays out exchanges. */
    CASUAL(3, true, 30),

    /** Full strength, with only enough noise to vary its games. */
    FULL(AlphaBetaSearch.MAX_DEPTH, true, 3);

    final int depth;
    final boolean usesQuiescence;

    /** The largest error that is added to an evaluation, in centipawns. */
    final int noise;

    SkillLevel(int depth, boolean usesQuiescence, int noise) {
        this.depth = depth;
        this.usesQuiescence = usesQuiescence;
        this.noise = noise;
    }
}
