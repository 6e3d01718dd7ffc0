package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.RleWriter;
import dev.parlour.games.life.pattern.RuleParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which panel is open, and where each of its answers leads. */
final class LifeMenus {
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
    SidePanel open() {
        return open;
    }

    void openMain() {
        viewport.setDrawing(false);
        SidePanel menu = new SidePanel.Menu(
                "Menu",
                List.of(
                        new Item("Start a new game", "Leave this world for another.", controls::startAnother),
                        new Item(
                                "View the world",
                                "Step on with Enter, or run it with Space. M brings this menu back.",
                                this::close),
                        new Item(
                                "View it after X generations",
                                "Leap ahead, as far as you like.",
                                this::askForGenerations),
                        new Item(
                                "Reset to generation 0",
                                "Back to how it began.",
                                () -> sendAndClose(new LifeMove.Reset())),
                        new Item("Exit", "Leave this world.", controls::leave)));
        // The cursor starts on the second line, so that a stray Enter does not give the world up.
        menu.press(Key.Arrow.DOWN);
        open = menu;
    }

    void openStarts() {
        open = new SidePanel.Menu(
                "What lives in it?",
                List.of(
                        new Item("Set cells by hand", "Draw them with the cursor.", this::byHand),
                        new Item("Generate a start", "Scatter cells at random.", this::askForDensity),
                        new Item("Choose a classic", "A glider, a gun and others.", this::openClassics),
                        new Item("Load or paste a pattern", "RLE, .cells, Life 1.05 or 1.06.", this::askForPattern)));
    }

    void openSettings() {
        LifeView view = world.get();
        boolean wraps = view.edge() == Edge.WRAP;
        open = new SidePanel.Menu(
                "Change the world",
                List.of(
                        new Item(
                                "Size: " + view.width() + "×" + view.height(),
                                "The cells stay, in the middle.",
                                this::askForSize),
                        new Item("Rule: " + view.rule(), "Conway's is B3/S23.", this::askForRule),
                        new Item(
                                wraps ? "Edges: wrapping" : "Edges: dead",
                                wraps ? "Make them dead." : "Make them wrap round.",
                                () -> sendAndClose(
                                        new LifeMove.Configure(null, null, null, wraps ? Edge.DEAD : Edge.WRAP))),
                        new Item("Back", this::close)));
    }

    void confirmClearing() {
        open = new SidePanel.Menu(
                "Clear the whole world?",
                List.of(
                        new Item("No, keep it", this::close),
                        new Item("Yes, clear it", "U brings it back.", () -> sendAndClose(new LifeMove.Clear()))));
    }

    void close() {
        open = null;
    }

    private void byHand() {
        close();
        viewport.setDrawing(true);
    }

    private void askForGenerations() {
        open = new SidePanel.Question(
                "Leap ahead",
                "After how many more generations?\n\nEnter alone goes back.",
                false,
                unlessEmpty(this::openMain, line -> sendAndClose(new LifeMove.Step(NumberParser.count(line)))));
    }

    private void askForSize() {
        open = new SidePanel.Question(
                "Size",
                "Its width and height, each up to " + Life.MAX_SIDE + ", such as 40x20?\n\nEnter alone goes back.",
                false,
                unlessEmpty(this::openSettings, line -> {
                    List<Integer> sides = NumberParser.size(line);
                    LifeView view = world.get();
                    var size = new Life.Options(sides.get(0), sides.get(1), view.edge(), view.rule());
                    sendAndClose(new LifeMove.Configure(size.width(), size.height(), null, null));
                }));
    }

    private void askForRule() {
        open = new SidePanel.Question(
                "Rule",
                "Which rule, such as B3/S23 or B36/S23?\n\nEnter alone goes back.",
                true,
                unlessEmpty(
                        this::openSettings,
                        line -> sendAndClose(new LifeMove.Configure(
                                null, null, RuleParser.parse(line).toString(), null))));
    }

    private void askForDensity() {
        open = new SidePanel.Question(
                "Generate a start",
                "What percentage of the cells is alive?\n\nEnter alone gives 30.",
                false,
                line -> sendAndOpenMain(new LifeMove.Randomize(line.isEmpty() ? null : NumberParser.share(line))));
    }

    private void askForPattern() {
        open = new SidePanel.Question(
                "Load a pattern",
                "Type a file's path, or paste the pattern itself.\n\nEnter alone goes back.",
                true,
                unlessEmpty(this::openStarts, answer -> place(PatternSource.read(answer))));
    }

    private void openClassics() {
        List<Item> items = new ArrayList<>();
        for (ClassicPattern classic : ClassicPattern.values()) {
            items.add(new Item(classic.label, classic.note, () -> place(classic.pattern())));
        }
        items.add(new Item("Back", this::openStarts));
        open = new SidePanel.Menu("Which classic?", items);
    }

    /** Loads a pattern, after asking if that would change the world's size or edge. */
    private void place(Pattern pattern) {
        LifeView view = world.get();
        Box cells = pattern.cells().liveBox();
        Life.Options grown = view.options().grownFor(cells);
        Bounds mine = new Bounds(view.width(), view.height(), view.edge());
        Bounds roomy = new Bounds(grown.width(), grown.height(), grown.edge());
        String needs = "It needs " + cells.width() + "×" + cells.height();
        if (!holds(roomy, cells)) {
            throw new IllegalArgumentException(needs + ", and a world's side is " + Life.MAX_SIDE + " at most.");
        }
        Rule rule = Objects.requireNonNullElseGet(pattern.rule(), () -> RuleParser.parse(view.rule()));
        Consumer<Bounds> load = room -> sendAndOpenMain(new LifeMove.Load(RleWriter.writeWithin(
                pattern.placedIn(room.width(), room.height()).orElseThrow(), rule, room)));
        Bounds own = pattern.bounds();
        boolean fits = holds(mine, cells);
        List<Item> ways = new ArrayList<>(
                List.of(fits ? way("Keep mine", mine, needs, load) : way("Enlarge the world", roomy, needs, load)));
        if (own != null
                && !own.equals(mine)
                && holds(own, cells)
                && Math.max(own.width(), own.height()) <= Life.MAX_SIDE) {
            ways.add(way("The file's own", own, needs, load));
        } else if (fits) {
            load.accept(mine);
            return;
        }
        ways.add(new Item("Back", this::openStarts));
        open = new SidePanel.Menu(fits ? "Which size?" : "The pattern does not fit", ways);
    }

    private static Item way(String label, Bounds room, String needs, Consumer<Bounds> load) {
        return new Item(label + ", " + room.width() + "×" + room.height(), needs + ".", () -> load.accept(room));
    }

    private static boolean holds(Bounds room, Box cells) {
        return cells.fitsIn(room.width(), room.height());
    }

    private static Consumer<String> unlessEmpty(Runnable back, Consumer<String> answered) {
        return line -> {
            if (line.isEmpty()) {
                back.run();
            } else {
                answered.accept(line);
            }
        };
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
