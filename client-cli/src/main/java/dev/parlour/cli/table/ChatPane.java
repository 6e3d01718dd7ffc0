package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Field;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.protocol.ServerMessage.Chat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A room's chat: its last lines under the game, and a box to read more and write in. */
final class ChatPane {

    private static final int LONGEST = 500;
    private static final int KEPT = 10;
    private static final int BOX_ROWS = 10;

    private final List<String> said = new ArrayList<>();
    private final Field draft = new Field(LONGEST);
    private boolean open;
    private boolean muted;

    void hear(Chat line) {
        said.add(line.from() + (line.seat() == null ? " (watching): " : ": ") + line.text());
        said.subList(0, Math.max(0, said.size() - KEPT)).clear();
    }

    boolean isMuted() {
        return muted;
    }

    /** Muting also clears what has been said, which is usually the reason for it. */
    void toggleMute() {
        muted = !muted;
        said.clear();
    }

    boolean isOpen() {
        return open;
    }

    void toggle() {
        open = !open;
    }

    /** Closes the box, keeping the draft, and says whether it was open. */
    boolean close() {
        boolean was = open;
        open = false;
        return was;
    }

    /** Takes a key, and gives the line to send if that finished one. */
    Optional<String> press(Key key) {
        if (draft.press(key) || key != Key.Named.ENTER) {
            return Optional.empty();
        }
        open = false;
        return Optional.of(draft.take()).filter(text -> !text.isBlank());
    }

    /** Draws the box over the foot of the page, if it is open. */
    void drawBox(Canvas page) {
        if (open) {
            Canvas box = page.region(0, page.height() - BOX_ROWS, page.width(), BOX_ROWS)
                    .frame("Chat", Ink.ACCENT);
            drawLatest(box.region(0, 0, box.width(), box.height() - 1));
            draft.draw(box.region(0, box.height() - 1, box.width(), 1), "Say: ");
        }
    }

    /** A single row gets the start of the last line, which says who spoke, and not its end. */
    void drawLatest(Canvas canvas) {
        List<String> rows = new ArrayList<>();
        for (String line : muted ? List.of("Chat is muted. The / menu brings it back.") : said) {
            rows.addAll(
                    canvas.height() == 1 ? List.of(Text.clip(line, canvas.width())) : Text.wrap(line, canvas.width()));
        }
        canvas.write(0, canvas.height() - rows.size(), rows, Ink.PLAIN);
    }
}
