package dev.parlour.server.room;

import dev.parlour.match.Rules;

/**
 * The ways in which rooms differ by their kind of game, and by being part of a tournament. They are all decided
 * here, so that no other part of a room asks what kind it is.
 *
 * @param hasOpenSeats the game starts with its first player, others come and go while it runs, and an absent player's
 *     seat may pass to a newcomer; otherwise the players are fixed at the start
 * @param isContest players win and lose, so they can resign, draw, forfeit and ask for a rematch; otherwise the room
 *     lasts until nobody has used it for a long time
 * @param isSteered the game ticks with its players' inputs, and so pauses while they cannot steer; any other game that
 *     ticks does so while someone is looking
 * @param takesInputs players may send inputs, as in every match that ticks and in a shared world made for them
 * @param unloadsWhenEmpty the room need not stay in memory while nobody is connected
 * @param allowsTakebacks moves may be taken back, if the game is unrated and turns out to have no secrets
 * @param isBinding others wait for the result, so turns are short, nobody can abort the game or ask for a rematch, and
 *     whoever does not play loses
 */
record RoomPolicy(
        boolean hasOpenSeats,
        boolean isContest,
        boolean isSteered,
        boolean takesInputs,
        boolean unloadsWhenEmpty,
        boolean allowsTakebacks,
        boolean isBinding) {
    static RoomPolicy of(Rules rules, JournalEntry.Opened opened) {
        boolean binding = opened.tournament() != null;
        boolean sharedWorld = rules.info().dropIn();
        boolean steered = rules.ticks() && !sharedWorld;
        return new RoomPolicy(
                sharedWorld,
                !sharedWorld,
                steered,
                steered || rules.info().realTime() != null,
                sharedWorld,
                !sharedWorld && !rules.ticks() && !binding,
                binding);
    }
}
