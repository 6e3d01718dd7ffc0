package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * What a game says of one set of options: the answer of {@code /api/games/GAME}.
 *
 * @param options with the defaults filled in
 * @param details the game's own record, if it has anything more to say
 */
public record Description(
        String game, Payload options, int seats, @Nullable Payload details) {}
