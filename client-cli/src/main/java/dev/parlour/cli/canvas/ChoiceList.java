package dev.parlour.cli.canvas;

import java.util.List;

/**
 * A list with a cursor. An item is taken by its key, which is a digit or past the tenth a letter, by the arrows and
 * Enter, or by a click.
 */
public final class ChoiceList {

    /** The keys, for a line of hints. */
    public static final String HINTS = "↑↓ or a number: choose · Enter: go";

    private static final String KEYS = "1234567890abcdefghijklmnopqrstuvwxyz";

    /** A line of the list. Its note is shown while the cursor is on it. */
    public record Item(String label, String note, Runnable action) {

        public Item(String label, Runnable action) {
            this(label, "", action);
        }
    }

    /** An item as it was drawn. The list may have changed by the time of a click. */
    private record Shown(ChoiceList list, int index, String label) {}

    private int cursor;

    /** Handles a key, and returns whether it was used. */
    public boolean press(Key key, List<Item> items) {
        if (items.isEmpty()) {
            return false;
        }
        int number = indexOf(key, items);
        if (key instanceof Key.Arrow arrow) {
            cursor = Math.floorMod(at(items) + arrow.dy + arrow.dx, items.size());
        } else if (key instanceof Key.Scroll scroll) {
            cursor = Math.max(0, at(items) + scroll.dy());
        } else if (number >= 0 && number < items.size()) {
            cursor = number;
            items.get(number).action().run();
        } else if (key == Key.Named.ENTER) {
            items.get(at(items)).action().run();
        } else {
            return false;
        }
        return true;
    }

    /** Returns the index of the item that a key or a click names, or -1. */
    private int indexOf(Key key, List<Item> items) {
        if (key instanceof Key.Click click && click.target() instanceof Shown shown) {
            return shown.index() < items.size() && shown.equals(shown(shown.index(), items)) ? shown.index() : -1;
        }
        return key instanceof Key.Typed typed ? KEYS.indexOf(Character.toLowerCase(typed.glyph())) : -1;
    }

    private Shown shown(int index, List<Item> items) {
        return new Shown(this, index, items.get(index).label());
    }

    /** Makes a click on a canvas take an item, for a page that draws the items in its own way. */
    public void mark(Canvas place, int index, List<Item> items) {
        place.clickable(shown(index, items));
    }

    /** Draws as many items as fit, around the cursor. */
    public void draw(Canvas canvas, List<Item> items) {
        int first = Math.max(0, Math.min(at(items) - canvas.height() / 2, items.size() - canvas.height()));
        for (int index = first; index < items.size(); index++) {
            boolean here = index == at(items);
            int x = canvas.write(
                    0,
                    index - first,
                    (here ? "› " : "  ") + (index < KEYS.length() ? KEYS.charAt(index) : ' '),
                    TextStyle.ACCENT);
            String label = " " + TextWidth.clip(items.get(index).label(), canvas.width() - x - 3) + " ";
            canvas.write(
                    x + 1, index - first, label, here ? TextStyle.ACCENT.bold().inverse() : TextStyle.PLAIN);
            mark(canvas.region(0, index - first, canvas.width(), 1), index, items);
        }
    }

    /** Returns the index of the item under the cursor. */
    public int at(List<Item> items) {
        return Math.max(0, Math.min(cursor, items.size() - 1));
    }

    /** Names the keys of a list that may be too long for the digits. */
    public static String hints(List<Item> items) {
        return items.size() > KEYS.indexOf('a') ? "↑↓, a number or a letter: choose · Enter: go" : HINTS;
    }

    /** Returns the columns that the items need. */
    public static int width(List<Item> items) {
        return items.stream()
                        .mapToInt(item -> TextWidth.width(item.label()))
                        .max()
                        .orElse(0)
                + 6;
    }
}
