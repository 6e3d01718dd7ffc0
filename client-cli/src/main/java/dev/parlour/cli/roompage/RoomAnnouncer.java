package dev.parlour.cli.roompage;

import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.RoomNews;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TakebackText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeLimits;
import java.util.Objects;
import java.util.Optional;

/** Tells the player a room's news: on the line for messages, and as an alert while they are on another page. */
final class RoomAnnouncer {
    private final PageContext context;
    private final Page page;
    private final GameInfo game;
    private final RoomTracker tracker;
    private final RoomStatusText status;

    /** Whether the game has begun since the page was last drawn. */
    private boolean startUnseen;

    RoomAnnouncer(PageContext context, Page page, GameInfo game, RoomTracker tracker, RoomStatusText status) {
        this.context = context;
        this.page = page;
        this.game = game;
        this.tracker = tracker;
        this.status = status;
    }

    /** Gives the tracker the room, and tells what has changed. */
    void accept(ServerMessage.Room room) {
        boolean offered = tracker.isDrawOffered();
        boolean asked = tracker.isTakebackAsked();
        boolean drawPending =
                tracker.isInPlay() && !tracker.room().offers().draw().isEmpty();
        if (!room.room().equals(tracker.code())) {
            if (!tracker.isSeated()) {
                announce((tracker.view() == null ? "" : status.summary() + " ") + "This is the rematch.");
            }
        } else if (context.connected()) {
            RoomNews.presences(tracker.room(), room).forEach(this::announce);
            if (drawPending
                    && room.status() == RoomStatus.PLAYING
                    && room.offers().draw().isEmpty()) {
                announce("No draw: the game goes on.");
            }
        }
        tracker.accept(room);
        if (!offered && tracker.isDrawOffered() && !isShown()) {
            announce(RoomText.name(room, room.offers().draw().get(0)) + " offers a draw.");
        }
        if (!asked && tracker.isTakebackAsked() && !isShown()) {
            announce(TakebackText.asked(room, tracker.takebackSeats()));
        }
    }

    /**
     * Tells of an update that the tracker has taken.
     *
     * @param first whether it is the first of its game here
     * @param newTurn whether the player is to move, and has no move on its way
     */
    void updated(ServerMessage.Update update, boolean first, boolean newTurn) {
        startUnseen |= first;
        if (!isShown() && (first || newTurn || tracker.isOver())) {
            announce(status.summary());
        } else if (update.result() != null && tracker.isTournamentGame() && tracker.isSeated()) {
            context.say("Any next game of yours opens by itself. Esc shows the standings.");
        } else if (first && tracker.isInPlay()) {
            stateLimits(tracker.room());
        }
    }

    /** Shows the limits if there is one on being away, which is so only in a live game between people. */
    private void stateLimits(ServerMessage.Room room) {
        TimeLimits limits = room.limits();
        if (limits != null && limits.away() != null) {
            context.say(RoomText.label(TimeText.clock(room.clock())) + ". " + TimeText.limits(limits));
        }
    }

    /** Notes that the page has been drawn. */
    void seen() {
        startUnseen = false;
    }

    /** Shows a message, with the game's title if the player is on another page. */
    void announce(String news) {
        context.say(context.isOpen(page) ? news : game.title() + ": " + news);
    }

    boolean isShown() {
        return context.top().equals(page);
    }

    /** Returns an alert if the player is on another page and is needed here. */
    Optional<GameAlert> alert() {
        // In the room's own menus the player knows of the turn and of offers, and may be answering one.
        boolean elsewhere = !context.isOpen(page);
        String why;
        if (isShown() || game.dropIn()) {
            return Optional.empty();
        } else if (startUnseen && tracker.isInPlay()) {
            why = " has started";
        } else if (elsewhere && (tracker.isDrawOffered() || tracker.isRematchOffered())) {
            why = tracker.isOver() ? ": a rematch?" : ": a draw?";
        } else if (elsewhere && tracker.isTakebackAsked()) {
            why = ": a takeback?";
        } else if (elsewhere && tracker.mayMove()) {
            why = Objects.requireNonNull(tracker.view()).ticks() ? " goes on" : ": your move";
        } else {
            return Optional.empty();
        }
        return Optional.of(new GameAlert(tracker.code(), game.title() + why));
    }
}
