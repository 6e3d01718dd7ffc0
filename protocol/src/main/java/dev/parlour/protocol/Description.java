package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The description of a game with one set of options: the response of {@code /api/games/GAME}.
 *
 * @param options with the defaults filled in
 * @param details the game's own record, if it has anything more to say
 */
public record Description(
        String game, Payload options, int seats, @Nullable Payload details) {}
