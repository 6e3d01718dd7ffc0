package dev.parlour.cli.games.battleship;

import dev.parlour.cli.room.RoomView;
import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.battleship.BattleshipView;
import dev.parlour.games.battleship.Board;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Ship;
import dev.parlour.games.battleship.Shot;
import java.util.List;
import java.util.Objects;

/** A room whose options and view have been decoded as Battleship's. */
record BattleshipRoomView(RoomView roomView, Board board, BattleshipView view) {

    static BattleshipRoomView of(RoomView roomView) {
        return new BattleshipRoomView(
                roomView,
                roomView.room().options().as(Battleship.Options.class).board(),
                roomView.view(BattleshipView.class));
    }

    /** Gives the player's seat, or the first for one who has none. */
    int near() {
        return roomView.nearSeat();
    }

    int far() {
        return 1 - near();
    }

    boolean isMine(int seat) {
        return roomView.isMine(seat);
    }

    boolean isPlacing() {
        return view.phase() == BattleshipView.Phase.PLACING;
    }

    List<Ship> toPlace() {
        List<String> names = Objects.requireNonNullElse(view.toPlace(), List.of());
        return board.fleet().stream()
                .filter(ship -> names.contains(ship.name()))
                .toList();
    }

    List<String> afloat(int seat) {
        return view.afloat().get(seat);
    }

    List<Shot> lastShots() {
        return view.lastShots();
    }

    char at(int seat, Cell cell) {
        return view.boards().get(seat).get(cell.row()).charAt(cell.column());
    }

    int missesOn(int seat) {
        return count(seat, BattleshipView.MISS);
    }

    int hitsOn(int seat) {
        return count(seat, BattleshipView.HIT) + count(seat, BattleshipView.SUNK);
    }

    private int count(int seat, char sign) {
        return (int) String.join("", view.boards().get(seat))
                .chars()
                .filter(each -> each == sign)
                .count();
    }
}
