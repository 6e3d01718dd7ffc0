package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import java.util.List;
import java.util.function.Consumer;

/** A box beside the world, which receives the key presses while it is open. */
sealed interface SidePanel {
    int WIDTH = 39;

    void draw(Canvas canvas);

    /** Acts on a key. An {@link IllegalArgumentException} says why the answer will not do. */
    void press(Key key);

    String hints();

    /** Says whether any character may be part of the answer. */
    default boolean takesText() {
        return false;
    }

    /** A numbered list. */
    record Menu(String title, List<ChoiceList.Item> items, ChoiceList choices) implements SidePanel {
        @Override
        public void draw(Canvas canvas) {
            Canvas box = canvas.middle(WIDTH, items.size() + 7).frame(title, TextStyle.ACCENT);
            choices.draw(box.region(0, 1, box.width(), items.size()), items);
            box.paragraph(items.size() + 2, items.get(choices.at(items)).note(), TextStyle.FAINT);
        }

        @Override
        public void press(Key key) {
            choices.press(key, items);
        }

        @Override
        public String hints() {
            return ChoiceList.HINTS;
        }
    }

    /** A line to type. Where it takes text, a paste of several lines is an answer by itself. */
    record Question(String title, String text, boolean takesText, Consumer<String> answered, TextField field)
            implements SidePanel {
        private static final int LONGEST = 4096;

        Question(String title, String text, boolean takesText, Consumer<String> answered) {
            this(title, text, takesText, answered, new TextField(LONGEST));
        }

        @Override
        public void draw(Canvas canvas) {
            Canvas box = canvas.middle(WIDTH, 10).frame(title, TextStyle.ACCENT);
            box.paragraph(1, text, TextStyle.PLAIN);
            field.draw(box.region(0, box.height() - 2, box.width(), 1), "› ");
        }

        @Override
        public void press(Key key) {
            if (takesText
                    && key instanceof Key.Pasted pasted
                    && isTooMuchForALine(pasted.text().strip())) {
                answered.accept(pasted.text());
            } else if (key == Key.Named.ENTER) {
                answered.accept(field.take().strip());
            } else {
                field.press(key);
            }
        }

        private static boolean isTooMuchForALine(String text) {
            return text.length() > LONGEST || text.lines().count() > 1;
        }

        @Override
        public String hints() {
            return takesText ? "Type or paste · Enter: go" : "Type a number · Enter: go · M: menu";
        }
    }
}
