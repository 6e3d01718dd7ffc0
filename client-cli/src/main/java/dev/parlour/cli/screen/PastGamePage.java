package dev.parlour.cli.screen;

import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.TitledPage;
import dev.parlour.protocol.Payload;

/** A page that shows past positions on a game's own screen, and so takes no move. */
public abstract class PastGamePage extends TitledPage implements GameControls {
    protected final PageContext context;
    private final String refusal;

    /** Makes a page that answers every move with the sentence {@code refusal}. */
    protected PastGamePage(PageContext context, String title, String refusal) {
        super(title);
        this.context = context;
        this.refusal = refusal;
    }

    @Override
    public final void move(Payload move) {
        say(refusal);
    }

    @Override
    public final long input(Payload input) {
        move(input);
        return 0;
    }

    @Override
    public final void say(String news) {
        context.say(news);
    }

    @Override
    public final long now() {
        return context.now();
    }

    @Override
    public final void leave() {
        if (context.isOpen(this)) {
            context.backTo(this);
            context.back();
        }
    }

    @Override
    public final void startAnother() {
        leave();
    }
}
