package dev.parlour.game;

import dev.parlour.protocol.Level;
import java.util.random.RandomGenerator;

/** A {@link Game} that brings bots of its own. */
public interface HasBots<O, M, V> {

    /** Makes a bot. It must take all its randomness from {@code random}. */
    Bot<M, V> bot(Level level, O options, RandomGenerator random);
}
