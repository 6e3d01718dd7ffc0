package dev.parlour.cli.page;

/** A page whose title never changes. */
public abstract class TitledPage implements Page {
    private final String title;

    protected TitledPage(String title) {
        this.title = title;
    }

    @Override
    public final String title() {
        return title;
    }
}
