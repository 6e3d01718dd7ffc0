package dev.parlour.cli.page;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A question and its answers: in the middle, or to the right of a picture. */
public final class MenuPage extends TitledPage {

    private static final int BESIDE_A_PICTURE = 30;
    private static final int WIDEST = 100;
    private static final int NARROWEST = 44;
    private static final int NOTE_ROWS = 5;

    private final String question;
    private final Supplier<List<ChoiceList.Item>> items;
    private final @Nullable Consumer<Canvas> picture;
    private final ChoiceList choices = new ChoiceList();

    public MenuPage(String title, String question, List<ChoiceList.Item> items) {
        this(title, question, () -> items, null);
    }

    /** Makes a menu whose items may change while it is shown. The picture gets 48 columns by 21 rows at least. */
    public MenuPage(
            String title, String question, Supplier<List<ChoiceList.Item>> items, @Nullable Consumer<Canvas> picture) {
        super(title);
        this.question = question;
        this.items = items;
        this.picture = picture;
    }

    @Override
    public void draw(Canvas canvas) {
        List<ChoiceList.Item> now = items.get();
        Canvas page = canvas.middle(WIDEST, canvas.height());
        int width = Math.max(NARROWEST, Math.max(ChoiceList.width(now), TextWidth.width(question)));
        if (picture != null) {
            width = BESIDE_A_PICTURE;
            picture.accept(page.region(0, 0, page.width() - width - 2, page.height()));
            page = page.region(page.width() - width - 1, 0, width, page.height());
        }
        Canvas menu = page.middle(width, now.size() + 3 + NOTE_ROWS);
        int rows = Math.min(now.size(), menu.height() - 3 - noteRows(now, width));
        menu.write(0, 0, TextWidth.clip(question, width), TextStyle.BOLD);
        choices.draw(menu.region(0, 2, width, rows), now);
        if (!now.isEmpty()) {
            menu.paragraph(rows + 3, now.get(choices.at(now)).note(), TextStyle.FAINT);
        }
    }

    /** Returns the rows that the longest note needs. A long list takes those that it does not. */
    private static int noteRows(List<ChoiceList.Item> items, int width) {
        int longest = items.stream()
                .mapToInt(item -> TextWidth.wrap(item.note(), width).size())
                .max()
                .orElse(0);
        return Math.min(NOTE_ROWS, longest);
    }

    @Override
    public void press(Key key) {
        choices.press(key, items.get());
    }

    @Override
    public String hints() {
        return ChoiceList.hints(items.get());
    }
}
