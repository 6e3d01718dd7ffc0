package dev.parlour.games.battleship;

import dev.parlour.games.battleship.BattleshipView.Phase;
import java.util.List;

/** A game's state: each seat's waters, who fires next once both fleets stand, and each seat's last shot. */
public final class BattleshipState {
    private final List<PlayerBoard> playerBoards;
    private final int shooter;
    private final List<Shot> lastShots;

    BattleshipState(Board board) {
        this(List.of(PlayerBoard.empty(board), PlayerBoard.empty(board)), 0, List.of());
    }

    private BattleshipState(List<PlayerBoard> playerBoards, int shooter, List<Shot> lastShots) {
        this.playerBoards = playerBoards;
        this.shooter = shooter;
        this.lastShots = lastShots;
    }

    PlayerBoard playerBoard(int seat) {
        return playerBoards.get(seat);
    }

    int shooter() {
        return shooter;
    }

    /** Gives the last shot of each seat that has fired, the older first. */
    List<Shot> lastShots() {
        return lastShots;
    }

    BattleshipState with(int seat, PlayerBoard changed) {
        return new BattleshipState(
                seat == 0 ? List.of(changed, playerBoard(1)) : List.of(playerBoard(0), changed), shooter, lastShots);
    }

    BattleshipState withShooter(int seat) {
        return new BattleshipState(playerBoards, seat, lastShots);
    }

    /** Records a shot, and passes the turn to the other seat. */
    BattleshipState after(Shot shot) {
        List<Shot> shots = lastShots.isEmpty() ? List.of(shot) : List.of(lastShots.get(lastShots.size() - 1), shot);
        return new BattleshipState(playerBoards, 1 - shot.seat(), shots);
    }

    Phase phase() {
        if (!playerBoard(0).ready() || !playerBoard(1).ready()) {
            return Phase.PLACING;
        }
        return playerBoard(0).afloat().isEmpty() || playerBoard(1).afloat().isEmpty() ? Phase.OVER : Phase.FIRING;
    }
}
