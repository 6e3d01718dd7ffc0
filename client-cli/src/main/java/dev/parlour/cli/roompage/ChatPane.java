package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.protocol.ServerMessage.Chat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A room's chat: its last lines under the game, and a box to read more and write in. */
final class ChatPane {

    private static final int LONGEST = 500;
    private static final int KEPT = 100;
    private static final int BOX_ROWS = 10;
    private static final int PAGE_ROWS = 6;

    private final List<String> history = new ArrayList<>();
    private final TextField draft = new TextField(LONGEST);
    private boolean open;
    private boolean muted;

    /** How many rows the box has been scrolled back from the newest. */
    private int back;

    void add(Chat line) {
        history.add(format(line));
        history.subList(0, Math.max(0, history.size() - KEPT)).clear();
    }

    /** Takes the lines that the server has kept in place of those heard so far. */
    void replace(List<Chat> lines) {
        history.clear();
        lines.forEach(this::add);
    }

    static String format(Chat line) {
        return PlayerLabels.speaker(line) + ": " + line.text();
    }

    /** Puts back a line that could not be sent, unless another has been begun. */
    void restore(String text) {
        if (draft.isEmpty()) {
            draft.press(new Key.Pasted(text));
        }
    }

    boolean isMuted() {
        return muted;
    }

    /** Muting also clears what has been said, which is usually the reason for it. */
    void toggleMute() {
        muted = !muted;
        history.clear();
    }

    boolean isOpen() {
        return open;
    }

    void toggle() {
        open = !open;
        back = 0;
    }

    /** Closes the box, keeping the draft, and returns whether it was open. */
    boolean close() {
        boolean was = open;
        open = false;
        return was;
    }

    /** Takes a key, and returns the line to send if that finished one. */
    Optional<String> press(Key key) {
        if (key instanceof Key.Arrow arrow) {
            back -= arrow.dy;
        } else if (key instanceof Key.Scroll scroll) {
            back -= scroll.dy();
        } else if (key == Key.Named.PAGE_UP || key == Key.Named.PAGE_DOWN) {
            back += key == Key.Named.PAGE_UP ? PAGE_ROWS : -PAGE_ROWS;
        }
        if (draft.press(key) || key != Key.Named.ENTER) {
            return Optional.empty();
        }
        open = false;
        return Optional.of(draft.take()).filter(text -> !text.isBlank());
    }

    /** Draws the box over the foot of the page, if it is open. Its title says who will hear, if that needs saying. */
    void drawBox(Canvas page, String audience) {
        if (open) {
            Canvas box = page.region(0, page.height() - BOX_ROWS, page.width(), BOX_ROWS)
                    .frame(audience.isEmpty() ? "Chat" : "Chat · " + audience, TextStyle.ACCENT);
            Canvas log = box.region(0, 0, box.width(), box.height() - 1);
            List<String> rows = rows(log.width());
            back = Math.max(0, Math.min(back, rows.size() - log.height()));
            log.write(0, log.height() - rows.size() + back, rows, TextStyle.PLAIN);
            draft.draw(box.region(0, box.height() - 1, box.width(), 1), "Say: ");
        }
    }

    /** A single row gets the start of the last line, which says who spoke, and not its end. */
    void drawLatest(Canvas canvas) {
        List<String> lines = lines();
        List<String> rows = lines.subList(Math.max(0, lines.size() - canvas.height()), lines.size()).stream()
                .flatMap(line -> canvas.height() == 1
                        ? Stream.of(TextWidth.clip(line, canvas.width()))
                        : TextWidth.wrap(line, canvas.width()).stream())
                .toList();
        canvas.write(0, canvas.height() - rows.size(), rows, TextStyle.PLAIN);
    }

    /** Wraps lines from the newest back, as far as the box can show. */
    private List<String> rows(int columns) {
        List<String> lines = lines();
        List<String> rows = new ArrayList<>();
        for (int at = lines.size() - 1; at >= 0 && rows.size() < back + BOX_ROWS; at--) {
            rows.addAll(0, TextWidth.wrap(lines.get(at), columns));
        }
        return rows;
    }

    private List<String> lines() {
        return muted ? List.of("Chat is muted. The / menu brings it back.") : history;
    }
}
