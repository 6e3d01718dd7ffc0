package dev.parlour.cli.screen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Field;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.GenericDialogue;
import dev.parlour.cli.dialogue.Reading;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.generic.MoveMenu.Entry;
import dev.parlour.cli.generic.Tableau;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screen of a game that has none of its own: its view and news on the left, and its moves on the right. */
final class GenericScreen implements GameScreen {
    private static final int LONGEST_MOVE = 1000;
    private static final int MENU_COLUMNS = 36;
    private static final int NEWS_KEPT = 4;

    private final GenericDialogue dialogue = new GenericDialogue();
    private final Controls controls;
    private final Field field = new Field(LONGEST_MOVE);
    private final List<String> news = new ArrayList<>();
    private List<Entry> shown = List.of();
    private long heard = -1;
    private int cursor;

    GenericScreen(Controls controls) {
        this.controls = controls;
    }

    @Override
    public void hear(Scene scene) {
        long seq = scene.update().seq();
        if (seq < heard) {
            news.clear();
        }
        if (seq != heard) {
            scene.update().events().forEach(event -> news.addAll(dialogue.narrate(event, scene)));
            news.subList(0, Math.max(0, news.size() - NEWS_KEPT)).clear();
        }
        heard = seq;
        shown = dialogue.menu(scene).matching(field.text());
    }

    @Override
    public void draw(Scene scene, Canvas canvas) {
        Tableau tableau = dialogue.tableau(scene);
        int rows = canvas.height() - 1;
        int split = Math.max(tableau.width() + 2, Math.min(canvas.width() - MENU_COLUMNS, canvas.width() * 3 / 5));
        Canvas left = canvas.region(1, 1, split - 2, rows - 1);
        tableau.draw(left, chosen().map(Entry::index).orElse(null));
        Canvas right = canvas.region(split, 1, canvas.width() - split - 1, rows - 1);
        List<String> facts = dialogue.facts(scene);
        if (left.height() - tableau.height() > facts.size() + NEWS_KEPT + 1) {
            drawWords(left.region(0, tableau.height() + 1, left.width(), rows), facts);
            drawMenu(right);
        } else {
            drawMenu(right.region(0, drawWords(right, facts) + 1, right.width(), rows));
        }
        if (scene.mayMove()) {
            field.draw(canvas.region(1, rows, canvas.width(), 1), dialogue.prompt(scene) + " ");
        }
    }

    private int drawWords(Canvas canvas, List<String> facts) {
        int y = canvas.paragraph(0, String.join("\n", facts), Ink.PLAIN);
        return canvas.paragraph(y + 1, String.join("\n", news), Ink.FAINT);
    }

    private void drawMenu(Canvas canvas) {
        int rows = shown.size() > canvas.height() ? canvas.height() - 1 : shown.size();
        int first = Math.max(0, Math.min(at() - (rows / 2), shown.size() - rows));
        for (int row = 0; row < rows; row++) {
            boolean here = first + row == at();
            String line = (here ? "›" : " ") + shown.get(first + row).line() + " ";
            canvas.write(
                    0,
                    row,
                    Text.clip(line, canvas.width()),
                    here ? Ink.ACCENT.bold().inverse() : Ink.PLAIN);
        }
        if (rows < shown.size()) {
            canvas.write(1, rows, shown.size() + " moves: type to narrow them", Ink.FAINT);
        }
    }

    @Override
    public void press(Key key, Scene scene) {
        if (!scene.mayMove()) {
            return;
        }
        if (field.press(key)) {
            cursor = 0;
            shown = dialogue.menu(scene).matching(field.text());
        } else if (key instanceof Key.Arrow arrow) {
            chosen().ifPresent(from -> steer(from, arrow, scene));
        } else if (key == Key.Named.ENTER) {
            enter(scene);
        }
    }

    /** The arrows go about the board as far as it has moves, and beyond that through the list. */
    private void steer(Entry from, Key.Arrow arrow, Scene scene) {
        cursor = dialogue.tableau(scene)
                .targets()
                .flatMap(targets -> targets.beside(from.index(), arrow.dx, arrow.dy))
                .map(shown.stream().map(Entry::index).toList()::indexOf)
                .filter(place -> place >= 0)
                .orElse(Math.floorMod(at() + arrow.dx + arrow.dy, shown.size()));
    }

    private void enter(Scene scene) {
        String typed = field.text().strip();
        Reading meant = chosen().<Reading>map(entry -> new Reading.Move(entry.move()))
                .orElseGet(() -> typed.isEmpty() ? new Reading.Partial() : dialogue.read(typed, scene));
        if (meant instanceof Reading.Move move) {
            cancel(scene);
            controls.move(move.move());
        } else if (meant instanceof Reading.Reply reply) {
            controls.say(reply.text());
        }
    }

    private int at() {
        return Math.min(cursor, shown.size() - 1);
    }

    private Optional<Entry> chosen() {
        return shown.isEmpty() ? Optional.empty() : Optional.of(shown.get(at()));
    }

    @Override
    public String hints(Scene scene) {
        if (!scene.mayMove()) {
            return "";
        }
        return shown.isEmpty() ? "Type a move, then Enter" : "Arrows or type · Enter: move";
    }

    @Override
    public String help() {
        return "The arrows go from move to move, and Enter makes one.\n\n" + String.join(" ", dialogue.help());
    }

    @Override
    public boolean midway(Scene scene) {
        return typing();
    }

    @Override
    public void cancel(Scene scene) {
        field.take();
        shown = dialogue.menu(scene).entries();
    }

    @Override
    public boolean typing() {
        return !field.isEmpty();
    }
}
