package dev.parlour.games.life.engine;

/** What lies beyond a world's border. */
public enum Edge {
    /** Cells that never live. */
    DEAD,
    /** The opposite side, which makes the world a torus. */
    WRAP
}
