package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ForfeitText;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.ResultText;
import dev.parlour.cli.text.RoomNews;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TakebackText;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a room's state: the turn, a countdown, an offer, or the result. */
final class RoomStatusText {

    /** Idleness is counted down in the banner only for its last stretch, and absence from the start. */
    private static final long WARNING_MILLIS = 60_000;

    private final RoomTracker tracker;
    private final GameInfo game;

    RoomStatusText(RoomTracker tracker, GameInfo game) {
        this.tracker = tracker;
        this.game = game;
    }

    String summary() {
        RoomView roomView = tracker.view();
        if (roomView == null && !tracker.isOver()) {
            return "Room " + tracker.code() + " is waiting for its game to begin.";
        }
        if (roomView == null || game.dropIn()) {
            return "Room " + tracker.code() + ".";
        }
        Result result = roomView.update().result();
        if (result != null) {
            return ResultText.sentence(result, roomView);
        }
        if (roomView.ticks()) {
            return tracker.isPaused() ? "The game is paused." : "The game is running.";
        }
        return roomView.mayMove() ? "It is your move." : RoomText.waiting(roomView);
    }

    /** Returns the result, a countdown or an offer, if any. When space is short, the part that names a key is kept. */
    String banner(int columns) {
        RoomView roomView = tracker.view();
        if (roomView == null) {
            return tracker.isTournamentGame() ? fit(countdown(), "", columns) : "";
        }
        Room room = roomView.room();
        Integer seat = room.seat();
        Result result = roomView.update().result();
        if (result != null) {
            String tail =
                    seat == null || game.dropIn() ? "" : rating(room.players().get(seat)) + rematch();
            String whole = ResultText.sentence(result, roomView);
            boolean fits = TextWidth.width(whole + tail) <= columns;
            return fit(fits ? whole : RoomText.label(whole.replaceFirst("^Game over[:,] (with )?", "")), tail, columns);
        }
        String standstill = standstill();
        if (!standstill.isEmpty()) {
            return fit(standstill, "", columns);
        }
        if (tracker.hasStandIn()) {
            return "A bot plays for you. Move, or press /, to take your seat back.";
        }
        if (tracker.isOut()) {
            return "You are out. Watch the rest, or press Esc to leave.";
        }
        String countdown = countdown();
        if (!countdown.isEmpty()) {
            return fit(countdown, briefOffer(), columns);
        }
        if (!tracker.takebackSeats().isEmpty()) {
            String asked = TakebackText.asked(room, tracker.takebackSeats());
            return fit(asked, tracker.isTakebackAsked() ? " Press / to answer." : "", columns);
        }
        List<Integer> draw = room.offers().draw();
        if (tracker.isDrawOffered()) {
            String names = PlayerLabels.few(draw.stream().map(roomView::name).toList());
            return fit(names, (draw.size() == 1 ? " offers" : " offer") + " a draw. Press / to answer.", columns);
        }
        if (tracker.isAmong(draw)) {
            return fit("You have offered a draw." + RoomNews.undecided(room, draw), "", columns);
        }
        return tracker.isDeclined() ? "Your offer of a draw was declined." : "";
    }

    /** Names an open offer in the few columns that a countdown leaves. */
    private String briefOffer() {
        if (tracker.isTakebackAsked()) {
            return " Takeback? Press /.";
        }
        if (tracker.isDrawOffered()) {
            return " Draw? Press /.";
        }
        return tracker.isAmong(tracker.takebackSeats()) ? " Takeback asked…" : "";
    }

    /** Says why a game that ticks is not moving, if it is not. */
    private String standstill() {
        if (tracker.isStalled()) {
            return "The server cannot save, so the game stands still. It goes on by itself.";
        }
        Long resumesIn = tracker.resumesIn();
        if (resumesIn != null) {
            return "Get ready: the game goes on in " + Math.max(1, (resumesIn + 999) / 1000) + "…";
        }
        if (!tracker.isPaused()) {
            return "";
        }
        String countdown = countdown();
        return countdown.isEmpty() ? "Paused until the players are back." : "Paused. " + countdown;
    }

    /** Returns the countdown that will run out first, of those that need attention. */
    private String countdown() {
        Long back = tracker.returnWithin();
        if (back != null) {
            return back > 0
                    ? "You are offline. The game waits " + RoomText.time(back) + " more for you."
                    : "You are offline, and the game may have ended.";
        }
        String words = "";
        long soonest = Long.MAX_VALUE;
        for (int seat : tracker.seats().toArray()) {
            Long left = tracker.forfeitIn(seat);
            if (left != null && left < soonest && (tracker.isAway(seat) || left <= WARNING_MILLIS)) {
                soonest = left;
                words = ForfeitText.countdown(tracker.room(), game.afterForfeit(), seat, left, tracker.isAbortable());
            }
        }
        return words;
    }

    private static String fit(String head, String tail, int columns) {
        return TextWidth.clip(head, columns - TextWidth.width(tail)) + tail;
    }

    private static String rating(@Nullable Occupant me) {
        String rating = me == null ? "" : RoomText.newRating(me);
        return rating.isEmpty() ? "" : " Rating " + rating + ".";
    }

    private String rematch() {
        if (!tracker.allowsRematch()) {
            return tracker.isTournamentGame() ? "" : " They have left.";
        }
        if (tracker.isRematchOffered()) {
            return " Rematch? Press R.";
        }
        if (tracker.hasOfferedRematch()) {
            int agreed = tracker.room().offers().rematch().size();
            return tracker.room().players().size() > 2 ? " Rematch: " + agreed + " agreed…" : " Rematch offered…";
        }
        return tracker.isDeclined() ? " Rematch declined." : "";
    }
}
