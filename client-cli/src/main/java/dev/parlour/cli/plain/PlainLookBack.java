package dev.parlour.cli.plain;

import dev.parlour.cli.room.HistoryCursor;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Prints a game's earlier positions. A move that is typed meanwhile is made in the game as it stands. */
final class PlainLookBack {
    private static final Pattern NUMBERED = Pattern.compile("history +(\\d{1,9})");

    private final LoopControls loop;
    private final RoomTracker tracker;
    private final RoomPrinter printer;

    /** It is null unless the player is looking back. */
    private @Nullable HistoryCursor cursor;

    PlainLookBack(LoopControls loop, RoomTracker tracker, RoomPrinter printer) {
        this.loop = loop;
        this.tracker = tracker;
        this.printer = printer;
    }

    /** Acts on a line that asks for another position, and returns whether this was one. */
    boolean run(String line) {
        if (tracker.view() == null || RoomText.isShared(tracker.room())) {
            return false;
        }
        String typed = line.toLowerCase(Locale.ROOT);
        Matcher numbered = NUMBERED.matcher(typed);
        HistoryCursor place = Objects.requireNonNullElseGet(cursor, HistoryCursor::new);
        if (numbered.matches()) {
            place.goTo(Integer.parseInt(numbered.group(1)));
        } else if (typed.matches("history|prev|<")) {
            place.step(cursor == null ? 0 : -1);
        } else if (typed.matches("next|>") && cursor != null) {
            place.step(1);
        } else {
            return false;
        }
        cursor = place;
        show(place);
        return true;
    }

    void accept(ServerMessage.History page) {
        if (cursor != null && page.room().equals(tracker.code())) {
            cursor.accept(page);
            show(cursor);
        }
    }

    /** Goes back to the present, which the caller prints if need be. */
    void stop() {
        cursor = null;
    }

    private void show(HistoryCursor place) {
        Optional<ClientMessage.History> missing = place.missing(tracker.code());
        if (missing.isPresent()) {
            loop.send(missing.get());
        } else if (place.isAtPresent()) {
            stop();
            loop.reply("This is the game as it stands.");
            printer.redraw();
        } else {
            place.view(tracker.room()).ifPresent(printer::printPast);
            loop.reply(place.caption() + ". Type prev, next, or board for the game as it stands.");
        }
    }
}
