package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;
import java.util.Locale;

/** Says how a room stands: the turn, an offer, or the result. */
final class Verdict {

    private final Sitting sitting;
    private final GameInfo game;

    Verdict(Sitting sitting, GameInfo game) {
        this.sitting = sitting;
        this.game = game;
    }

    String standing() {
        Scene scene = sitting.scene();
        if (scene == null || game.dropIn()) {
            return "Room " + sitting.room().room() + ".";
        }
        Result result = scene.update().result();
        if (result != null) {
            return Wording.result(result, scene);
        }
        return scene.mayMove() ? "It is your move." : Wording.waiting(scene);
    }

    boolean isWorld() {
        return game.dropIn();
    }

    boolean hasTurns() {
        return !game.dropIn() && !sitting.isOver();
    }

    /** Gives the offer or the result, if any. What the player can act on is the last thing to be cut short. */
    String banner(int columns) {
        Scene scene = sitting.scene();
        if (scene == null) {
            return "";
        }
        Room room = scene.room();
        Integer seat = room.seat();
        Result result = scene.update().result();
        if (result != null) {
            return fit(
                    Wording.result(result, scene),
                    seat == null ? "" : rating(room, seat) + rematch(room, seat),
                    columns);
        }
        List<Integer> offers = room.offers().draw();
        if (seat == null || offers.isEmpty()) {
            return "";
        }
        return offers.contains(seat)
                ? "You have offered a draw."
                : fit(scene.name(offers.get(0)), " offers a draw. Press / to answer.", columns);
    }

    private static String fit(String head, String tail, int columns) {
        return Text.clip(head, columns - Text.width(tail)) + tail;
    }

    private static String rating(Room room, int seat) {
        Occupant me = room.players().get(seat);
        return me == null || me.ratingChange() == null
                ? ""
                : String.format(Locale.ROOT, " Rating %d (%+d).", me.rating(), me.ratingChange());
    }

    private static String rematch(Room room, int seat) {
        List<Integer> offers = room.offers().rematch();
        if (offers.isEmpty()) {
            return "";
        }
        if (room.players().stream().anyMatch(player -> player == null || !player.connected())) {
            return " No rematch: they have left.";
        }
        return offers.contains(seat) ? " Rematch offered…" : " Rematch? Press R.";
    }
}
