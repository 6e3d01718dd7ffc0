package dev.parlour.cli.page;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import java.util.function.Consumer;

/** Asks for one line. The page stays open, so that the player can try again after a wrong answer. */
public final class QuestionPage extends TitledPage {

    private static final int LONGEST = 300;

    private final String question;
    private final Consumer<String> answered;
    private final TextField field = new TextField(LONGEST);

    public QuestionPage(String title, String question, Consumer<String> answered) {
        super(title);
        this.question = question;
        this.answered = answered;
    }

    @Override
    public void draw(Canvas canvas) {
        Canvas box = canvas.middle(60, 6);
        int y = box.paragraph(0, question, TextStyle.BOLD);
        field.draw(box.region(0, y + 1, box.width(), 3).frame("", TextStyle.ACCENT), "");
    }

    @Override
    public void press(Key key) {
        if (key == Key.Named.ENTER) {
            answered.accept(field.take().strip());
        } else {
            field.press(key);
        }
    }

    @Override
    public String hints() {
        return "Type or paste · Enter: go";
    }
}
