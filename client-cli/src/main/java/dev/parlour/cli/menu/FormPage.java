package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.page.TitledPage;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A form of text fields, followed by any masked password fields, which are cleared when the form is sent. */
final class FormPage extends TitledPage {

    private static final int LONGEST = 300;
    private static final int WIDTH = 60;

    private record Line(int index) {}

    private final String note;
    private final List<String> labels;
    private final List<TextField> fields;
    private final Consumer<List<String>> filled;
    private final int firstSecret;
    private int at;

    FormPage(String title, String note, List<String> open, List<String> secret, Consumer<List<String>> filled) {
        super(title);
        this.note = note;
        labels = Stream.concat(open.stream(), secret.stream()).toList();
        firstSecret = open.size();
        this.filled = filled;
        fields = labels.stream().map(label -> new TextField(LONGEST)).toList();
    }

    @Override
    public void draw(Canvas canvas) {
        Canvas form = canvas.middle(WIDTH, 3 * fields.size() + 6);
        form.write(0, 0, title(), TextStyle.BOLD);
        for (int index = 0; index < fields.size(); index++) {
            Canvas box = form.region(0, 2 + 3 * index, WIDTH, 3)
                    .frame(labels.get(index), index == at ? TextStyle.ACCENT : TextStyle.FAINT);
            form.region(0, 2 + 3 * index, WIDTH, 3).clickable(new Line(index));
            String text = fields.get(index).text();
            if (index != at) {
                box.write(
                        0,
                        0,
                        index < firstSecret ? text : "•".repeat(text.codePointCount(0, text.length())),
                        TextStyle.PLAIN);
            } else if (index < firstSecret) {
                fields.get(index).draw(box, "");
            } else {
                fields.get(index).drawHidden(box, "");
            }
        }
        form.paragraph(3 * fields.size() + 3, note, TextStyle.FAINT);
    }

    @Override
    public void press(Key key) {
        if (key == Key.Named.ENTER && at >= firstSecret && fields.get(at).text().isEmpty()) {
            // No password is empty, so this is the second of two presses.
            return;
        }
        if (key == Key.Named.ENTER && at == fields.size() - 1) {
            List<String> answers = fields.stream().map(TextField::text).toList();
            fields.stream().skip(firstSecret).forEach(TextField::take);
            at = Math.min(firstSecret, at);
            filled.accept(answers);
        } else if (key == Key.Named.ENTER || key == Key.Named.TAB) {
            at = (at + 1) % fields.size();
        } else if (key instanceof Key.Click click && click.target() instanceof Line line) {
            at = line.index();
        } else if (key instanceof Key.Arrow arrow && arrow.dy != 0) {
            at = Math.floorMod(at + arrow.dy, fields.size());
        } else {
            fields.get(at).press(key);
        }
    }

    @Override
    public String hints() {
        return (fields.size() > 1 ? "↑↓: another line · " : "")
                + (at == fields.size() - 1 ? "Enter: go" : "Enter: next");
    }
}
