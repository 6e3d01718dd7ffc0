package dev.parlour.game;

import dev.parlour.protocol.Replay;

/**
 * A {@link Game} whose file format can hold many games, one after the other. A tournament's games are then served as
 * {@code /api/tournaments/CODE.extension}.
 */
public interface HasTournamentExport extends HasExport {

    /** Writes a finished game of the tournament with this name, such that the next game's text can follow at once. */
    String export(Replay replay, String tournament, int round);
}
