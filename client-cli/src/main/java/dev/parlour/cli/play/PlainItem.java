package dev.parlour.cli.play;

import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.plain.EntryRequest;
import dev.parlour.protocol.ClientMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A line of one of the plain client's menus. */
record PlainItem(String label, Action action) {
    /** What a line does: it leads to a game, or back to the menu. */
    interface Action {
        Optional<EntryRequest> run() throws InterruptedException;
    }

    /** What a line does that never leads to a game. */
    interface Step {
        void run() throws InterruptedException;
    }

    static PlainItem staying(String label, Step step) {
        return new PlainItem(label, () -> {
            step.run();
            return Optional.empty();
        });
    }

    static PlainItem joining(String label, String room) {
        return new PlainItem(label, () -> Optional.of(new EntryRequest(new ClientMessage.Join(room))));
    }

    /** Shows a menu with a last line that goes back, and does what is chosen. */
    static Optional<EntryRequest> choose(Prompts prompts, String question, List<PlainItem> items)
            throws InterruptedException {
        List<PlainItem> all = new ArrayList<>(items);
        all.add(new PlainItem("Back", Optional::empty));
        return prompts.choose(question, all, PlainItem::label).action().run();
    }
}
