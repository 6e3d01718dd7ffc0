package dev.parlour.cli.games.generic;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.games.generic.MoveMenu.Entry;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screen of a game that has none of its own: its view and news on the left, and its moves on the right. */
final class GenericScreen implements GameScreen {
    private static final int LONGEST_MOVE = 1000;
    private static final int MENU_COLUMNS = 36;
    private static final int EVENTS_KEPT = 4;

    private final GenericDialogue dialogue = new GenericDialogue();
    private final GameControls controls;
    private final TextField field = new TextField(LONGEST_MOVE);
    private final List<String> events = new ArrayList<>();
    private List<Entry> shown = List.of();
    private long lastSeq = -1;
    private int cursor;

    GenericScreen(GameControls controls) {
        this.controls = controls;
    }

    @Override
    public void update(RoomView roomView) {
        long seq = roomView.update().seq();
        if (seq < lastSeq) {
            events.clear();
        }
        if (seq != lastSeq) {
            roomView.update().events().forEach(event -> events.addAll(dialogue.describeEvent(event, roomView)));
            events.subList(0, Math.max(0, events.size() - EVENTS_KEPT)).clear();
        }
        lastSeq = seq;
        shown = dialogue.menu(roomView).matching(field.text());
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        BoardsLayout layout = dialogue.boards(roomView);
        int rows = canvas.height() - 1;
        int split = Math.max(layout.width() + 2, Math.min(canvas.width() - MENU_COLUMNS, canvas.width() * 3 / 5));
        Canvas left = canvas.region(1, 1, split - 2, rows - 1);
        layout.draw(left, chosen().map(Entry::index).orElse(null));
        Canvas right = canvas.region(split, 1, canvas.width() - split - 1, rows - 1);
        List<String> facts = dialogue.facts(roomView);
        if (left.height() - layout.height() > facts.size() + EVENTS_KEPT + 1) {
            drawWords(left.region(0, layout.height() + 1, left.width(), rows), facts);
            drawMenu(right);
        } else {
            drawMenu(right.region(0, drawWords(right, facts) + 1, right.width(), rows));
        }
        if (roomView.mayMove()) {
            field.draw(canvas.region(1, rows, canvas.width(), 1), dialogue.prompt(roomView) + " ");
        }
    }

    private int drawWords(Canvas canvas, List<String> facts) {
        int y = canvas.paragraph(0, String.join("\n", facts), TextStyle.PLAIN);
        return canvas.paragraph(y + 1, String.join("\n", events), TextStyle.FAINT);
    }

    private void drawMenu(Canvas canvas) {
        int rows = shown.size() > canvas.height() ? canvas.height() - 1 : shown.size();
        int first = Math.max(0, Math.min(at() - (rows / 2), shown.size() - rows));
        for (int row = 0; row < rows; row++) {
            boolean here = first + row == at();
            String line = (here ? "›" : " ") + shown.get(first + row).line() + " ";
            TextStyle style = here ? TextStyle.ACCENT.bold().inverse() : TextStyle.PLAIN;
            canvas.write(0, row, TextWidth.clip(line, canvas.width()), style);
            canvas.region(0, row, canvas.width(), 1).clickable(shown.get(first + row));
        }
        if (rows < shown.size()) {
            canvas.write(1, rows, shown.size() + " moves: type to narrow them", TextStyle.FAINT);
        }
    }

    @Override
    public void press(Key key, RoomView roomView) {
        if (!roomView.mayMove()) {
            return;
        }
        if (field.press(key)) {
            cursor = 0;
            shown = dialogue.menu(roomView).matching(field.text());
        } else if (key instanceof Key.Arrow arrow) {
            chosen().ifPresent(from -> moveCursor(from, arrow, roomView));
        } else if (key == Key.Named.ENTER) {
            enter(roomView);
        } else if (key instanceof Key.Scroll scroll) {
            cursor = Math.max(0, at() + scroll.dy());
        } else if (key instanceof Key.Click click) {
            click(click.target(), roomView);
        }
    }

    /** Plays a listed move, or the one move at a spot of the board. If there are several, only those are listed. */
    private void click(Object target, RoomView roomView) {
        Optional<MoveTargets> targets = dialogue.boards(roomView).targets();
        List<Entry> meant = dialogue.menu(roomView).entries().stream()
                .filter(entry -> target instanceof MoveTargets.Spot spot
                        ? targets.isPresent() && targets.get().refersTo(entry.index(), spot)
                        : entry.equals(target))
                .toList();
        cancel(roomView);
        if (meant.isEmpty()) {
            controls.say("You have no move there.");
        } else if (meant.size() == 1) {
            cursor = shown.indexOf(meant.get(0));
            controls.move(meant.get(0).move());
        } else {
            shown = meant;
            cursor = 0;
        }
    }

    /** An arrow selects the nearest move on the board in that direction, or else the next move in the list. */
    private void moveCursor(Entry from, Key.Arrow arrow, RoomView roomView) {
        cursor = dialogue.boards(roomView)
                .targets()
                .flatMap(targets -> targets.beside(from.index(), arrow.dx, arrow.dy))
                .map(shown.stream().map(Entry::index).toList()::indexOf)
                .filter(place -> place >= 0)
                .orElse(Math.floorMod(at() + arrow.dx + arrow.dy, shown.size()));
    }

    private void enter(RoomView roomView) {
        String typed = field.text().strip();
        ParsedLine parsed = chosen().<ParsedLine>map(entry -> new ParsedLine.Move(entry.move()))
                .orElseGet(() -> typed.isEmpty() ? new ParsedLine.Partial() : dialogue.parse(typed, roomView));
        if (parsed instanceof ParsedLine.Move) {
            cancel(roomView);
        }
        controls.submit(parsed);
    }

    private int at() {
        return Math.min(cursor, shown.size() - 1);
    }

    private Optional<Entry> chosen() {
        return shown.isEmpty() ? Optional.empty() : Optional.of(shown.get(at()));
    }

    @Override
    public String hints(RoomView roomView) {
        if (!roomView.mayMove()) {
            return "";
        }
        return shown.isEmpty() ? "Type a move, then Enter" : "Arrows or type · Enter: move";
    }

    @Override
    public String help() {
        return "The arrows go from move to move, and Enter or a click makes one.\n\n"
                + String.join(" ", dialogue.help());
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return isTyping() || shown.size() < dialogue.menu(roomView).entries().size();
    }

    @Override
    public void cancel(RoomView roomView) {
        field.take();
        shown = dialogue.menu(roomView).entries();
    }

    @Override
    public boolean isTyping() {
        return !field.isEmpty();
    }
}
