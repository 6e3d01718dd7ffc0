package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.RuleParser;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The menus and questions that open beside a world, and what each answer does. */
final class LifeMenus {
    static final String SIZE_QUESTION = "Its width and height, each up to " + Life.MAX_SIDE + ", such as 40x20?";

    private final GameControls controls;
    private final Viewport viewport;
    private final Supplier<LifeView> world;
    private @Nullable SidePanel open;

    LifeMenus(GameControls controls, Viewport viewport, Supplier<LifeView> world) {
        this.controls = controls;
        this.viewport = viewport;
        this.world = world;
    }

    @Nullable
    SidePanel current() {
        return open;
    }

    void openMain() {
        viewport.setDrawing(false);
        String keys = "Step on with Enter, or run it with Space. M brings this menu back.";
        SidePanel menu = openMenu(
                "Menu",
                new Item("Start a new game", "Leave this world for another.", controls::startAnother),
                new Item("View the world", keys, this::close),
                new Item("View it after X generations", "Leap ahead, as far as you like.", this::askForGenerations),
                new Item("Reset to generation 0", "Back to how it began.", () -> sendAndClose(new LifeMove.Reset())),
                new Item("Exit", "Leave this world.", controls::leave));
        // The cursor starts on the second line, so that a stray Enter does not leave the world.
        menu.press(Key.Arrow.DOWN);
    }

    void openStarts() {
        openMenu(
                "What lives in it?",
                new Item("Set cells by hand", "Draw them with the cursor.", this::startDrawing),
                new Item("Generate a start", "Scatter cells at random.", this::askForDensity),
                new Item("Choose a classic", "A glider, a gun and others.", this::openClassics),
                new Item("Load or paste a pattern", "RLE, .cells, Life 1.05 or 1.06.", this::askForPattern));
    }

    void openSettings() {
        LifeView view = world.get();
        Item edges = view.edge() == Edge.WRAP
                ? new Item("Edges: wrapping", "Make them dead.", () -> setEdge(Edge.DEAD))
                : new Item("Edges: dead", "Make them wrap round.", () -> setEdge(Edge.WRAP));
        String size = view.width() + "×" + view.height();
        openMenu(
                "Change the world",
                new Item("Size: " + size, "The cells stay, in the middle.", this::askForSize),
                new Item("Rule: " + view.rule(), "Conway's is B3/S23.", this::askForRule),
                edges,
                new Item("Back", this::close));
    }

    void confirmClearing() {
        openMenu(
                "Clear the whole world?",
                new Item("No, keep it", this::close),
                new Item("Yes, clear it", "U brings it back.", () -> sendAndClose(new LifeMove.Clear())));
    }

    void close() {
        open = null;
    }

    private void startDrawing() {
        close();
        viewport.setDrawing(true);
    }

    private void setEdge(Edge edge) {
        sendAndClose(new LifeMove.Configure(null, null, null, edge));
    }

    private void askForGenerations() {
        ask("Leap ahead", "After how many more generations?", false, this::openMain, line -> {
            sendAndClose(new LifeMove.Step(NumberParser.count(line)));
        });
    }

    private void askForSize() {
        ask("Size", SIZE_QUESTION, false, this::openSettings, line -> {
            sendAndClose(NumberParser.resizeMove(world.get(), line));
        });
    }

    private void askForRule() {
        ask("Rule", "Which rule, such as B3/S23 or B36/S23?", true, this::openSettings, line -> {
            sendAndClose(
                    new LifeMove.Configure(null, null, RuleParser.parse(line).toString(), null));
        });
    }

    private void askForDensity() {
        String question = "What percentage of the cells is alive?\n\nEnter alone gives 30.";
        open = new SidePanel.Question("Generate a start", question, false, line -> {
            sendAndOpenMain(new LifeMove.Randomize(line.isEmpty() ? null : NumberParser.share(line)));
        });
    }

    private void askForPattern() {
        String question = "Type a file's path, or paste the pattern itself.";
        ask("Load a pattern", question, true, this::openStarts, answer -> load(PatternSource.read(answer)));
    }

    private void openClassics() {
        openMenuUnderStarts(
                "Which classic?",
                LifeText.TEXT.classics().stream()
                        .map(each -> new Item(each.name(), each.note(), () -> load(each.pattern()))));
    }

    /** Loads a pattern, and asks first if that could change the world's size or edges. */
    private void load(Pattern pattern) {
        PatternFit fit = new PatternFit(pattern, world.get().options());
        String needs = "It needs " + fit.neededSize();
        List<Bounds> sizes = fit.usable(fit.grown(), Objects.requireNonNullElse(pattern.bounds(), fit.grown()));
        if (sizes.isEmpty()) {
            throw new IllegalArgumentException(needs + ", and a world's side is " + Life.MAX_SIDE + " at most.");
        } else if (sizes.equals(List.of(fit.current()))) {
            sendAndOpenMain(fit.load(fit.current()));
        } else {
            openMenuUnderStarts(
                    sizes.contains(fit.current()) ? "Which size?" : "The pattern does not fit",
                    sizes.stream()
                            .map(size ->
                                    new Item(fit.label(size), needs + ".", () -> sendAndOpenMain(fit.load(size)))));
        }
    }

    private void openMenuUnderStarts(String title, Stream<Item> items) {
        openMenu(
                title,
                Stream.concat(items, Stream.of(new Item("Back", this::openStarts)))
                        .toArray(Item[]::new));
    }

    private SidePanel openMenu(String title, Item... items) {
        open = new SidePanel.Menu(title, List.of(items), new ChoiceList());
        return open;
    }

    /** Opens a question to which an empty answer means going {@code back}. */
    private void ask(String title, String question, boolean takesText, Runnable back, Consumer<String> answered) {
        open = new SidePanel.Question(title, question + "\n\nEnter alone goes back.", takesText, line -> {
            if (line.isEmpty()) {
                back.run();
            } else {
                answered.accept(line);
            }
        });
    }

    private void sendAndOpenMain(Record move) {
        controls.move(move);
        openMain();
    }

    private void sendAndClose(Record move) {
        controls.move(move);
        close();
    }
}
