package dev.parlour.game;

/**
 * Marks a {@link Game} of more than two seats in which a bot plays for a player who resigns, runs out of time or stays
 * away. The player can take the seat back, unless they resigned. The game must have bots.
 */
public interface WantsStandIns {}
