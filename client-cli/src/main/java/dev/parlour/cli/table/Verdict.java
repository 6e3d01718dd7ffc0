package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.words.Times;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says how a room stands: the turn, a countdown, an offer, or the result. */
final class Verdict {

    /** Idleness is counted down in the banner only for its last stretch, and absence from the start. */
    private static final long WARNING_MILLIS = 60_000;

    private final Sitting sitting;
    private final GameInfo game;

    Verdict(Sitting sitting, GameInfo game) {
        this.sitting = sitting;
        this.game = game;
    }

    String standing() {
        Scene scene = sitting.scene();
        if (scene == null && !sitting.isOver()) {
            return "Room " + sitting.room().room() + " is waiting for its game to begin.";
        }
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

    /** Says whether somebody else's offer of a draw awaits the player's answer. */
    boolean isDrawOffered() {
        List<Integer> offers = sitting.room().offers().draw();
        return sitting.isInPlay() && !offers.isEmpty() && !sitting.isAmong(offers);
    }

    /** Says whether somebody else's offer of a rematch awaits the player's answer. */
    boolean isRematchOffered() {
        List<Integer> offers = sitting.room().offers().rematch();
        return sitting.allowsRematch() && !offers.isEmpty() && !sitting.isAmong(offers);
    }

    /** Gives the result, a countdown or an offer, if any. What the player can act on is the last thing to be cut short. */
    String banner(int columns) {
        Scene scene = sitting.scene();
        if (scene == null) {
            return "";
        }
        Room room = scene.room();
        Integer seat = room.seat();
        Result result = scene.update().result();
        if (result != null) {
            String tail = seat == null || isWorld() ? "" : rating(room.players().get(seat)) + rematch();
            String whole = Wording.result(result, scene);
            boolean fits = Text.width(whole + tail) <= columns;
            return fit(fits ? whole : Wording.label(whole.replaceFirst("^Game over[:,] (with )?", "")), tail, columns);
        }
        String countdown = countdown();
        if (!countdown.isEmpty()) {
            return fit(countdown, isDrawOffered() ? " Draw? Press /." : "", columns);
        }
        if (isDrawOffered()) {
            return fit(scene.name(room.offers().draw().get(0)), " offers a draw. Press / to answer.", columns);
        }
        if (sitting.isAmong(room.offers().draw())) {
            return "You have offered a draw.";
        }
        return sitting.isDeclined() ? "Your offer of a draw was declined." : "";
    }

    /** Gives the countdown that will run out first, of those that need attention. */
    private String countdown() {
        Long back = sitting.returnWithin();
        if (back != null) {
            return back > 0
                    ? "You are offline. The game waits " + Wording.time(back) + " more for you."
                    : "You are offline, and the game may have ended.";
        }
        String words = "";
        long soonest = Long.MAX_VALUE;
        for (int seat : sitting.seats().toArray()) {
            Long left = sitting.forfeitIn(seat);
            if (left != null && left < soonest && (sitting.isAway(seat) || left <= WARNING_MILLIS)) {
                soonest = left;
                words = Times.countdown(sitting.room(), seat, left, sitting.isAbortable());
            }
        }
        return words;
    }

    private static String fit(String head, String tail, int columns) {
        return Text.clip(head, columns - Text.width(tail)) + tail;
    }

    private static String rating(@Nullable Occupant me) {
        String rating = me == null ? "" : Wording.newRating(me);
        return rating.isEmpty() ? "" : " Rating " + rating + ".";
    }

    private String rematch() {
        if (!sitting.allowsRematch()) {
            return " They have left.";
        }
        if (isRematchOffered()) {
            return " Rematch? Press R.";
        }
        if (sitting.isAmong(sitting.room().offers().rematch())) {
            return " Rematch offered…";
        }
        return sitting.isDeclined() ? " Rematch declined." : "";
    }
}
