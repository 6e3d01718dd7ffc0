package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.KeyHints;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Shows a Life world, with its statistics above, its keys below and any open menu beside it. */
final class LifeScreen implements GameScreen {
    /** The rows above and below the frame. */
    static final int MARGIN_ROWS = 2;

    private static final int DEFAULT_SPEED = 10;

    private final NavigableSet<Integer> speeds = new TreeSet<>(List.of(1, 2, 5, DEFAULT_SPEED, 20, Life.MAX_SPEED));
    private final Dialogue dialogue = new LifeDialogue();
    private final Viewport viewport = new Viewport();
    private final Stroke stroke = new Stroke();
    private final PopulationHistory history = new PopulationHistory();
    private final GameControls controls;
    private final LifeMenus menus;
    private @Nullable LifeView latest;
    private @Nullable Grid decoded;
    private int speed = DEFAULT_SPEED;
    private boolean leavesTrail;

    LifeScreen(GameControls controls) {
        this.controls = controls;
        menus = new LifeMenus(controls, viewport, this::world);
    }

    @Override
    public void update(RoomView roomView) {
        boolean first = latest == null;
        LifeView view = roomView.view(LifeView.class);
        boolean resized = !first && (view.width() != world().width() || view.height() != world().height());
        latest = view;
        decoded = null;
        history.take(view);
        speed = view.running() ? view.perSecond() : speed;
        if (first && roomView.isMine(0) && roomView.mayMove() && view.generation() == 0 && view.population() == 0) {
            menus.openStarts();
        }
        for (Payload event : roomView.update().events()) {
            Life.Changed changed = event.asOneOf(Life.Changed.class);
            boolean destructive = LifeText.TEXT.action(changed).destructive();
            List<String> news = new ArrayList<>(dialogue.describeEvent(event, roomView));
            if (roomView.mayMove() && !news.isEmpty() && view.undo() != null && destructive) {
                news.add("U undoes it.");
            }
            if (!news.isEmpty()) {
                controls.say(String.join(" ", news));
            }
            if ((resized || changed.action().equals("load")) && !viewport.isDrawing()) {
                viewport.reset();
            }
        }
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        Canvas area = canvas.region(0, 1, canvas.width(), canvas.height() - MARGIN_ROWS);
        SidePanel panel = menus.current();
        int beside = panel == null ? 0 : SidePanel.WIDTH;
        viewport.fit(cells(), area);
        viewport.draw(world(), cells(), stroke, area.region(0, 0, area.width() - beside, area.height()));
        drawStatistics(canvas.region(1, 0, canvas.width() - 2, 1));
        Canvas foot = canvas.region(1, canvas.height() - 1, canvas.width() - 2, 1);
        foot.right(0, "Room " + roomView.room().room(), TextStyle.ACCENT);
        if (panel == null) {
            drawKeys(foot, roomView);
        } else {
            panel.draw(area.region(area.width() - beside, 0, beside, area.height()));
        }
    }

    private void drawStatistics(Canvas row) {
        LifeView view = world();
        int x = drawStatistic(row, 0, "Generation ", view.generation());
        x = drawStatistic(row, x, "Population ", view.population());
        row.write(x, 0, history.sparkline(row.unicode()), WorldPicture.LIVE);
        String state = view.running() ? " ▶ Running " : " Paused ";
        row.right(0, state + speed + "/s", view.running() ? TextStyle.GOOD.bold() : TextStyle.FAINT);
    }

    /** Leaves room for the number to grow, so that what follows it keeps still. */
    private static int drawStatistic(Canvas row, int x, String name, long number) {
        int after = row.write(x, 0, name, TextStyle.FAINT);
        return row.write(after, 0, String.format(Locale.ROOT, "%,-7d ", number), TextStyle.BOLD);
    }

    private void drawKeys(Canvas row, RoomView roomView) {
        String keys = !roomView.mayMove()
                ? "Arrows pan,I/O zoom,F find"
                : viewport.isDrawing()
                        ? "Arrows move,Space flip,P " + (leavesTrail ? "lift the pen" : "pen down")
                                + ",C clear all,U undo"
                        : "I/O zoom,F find,+/- speed,D draw,N refill,W world,U undo";
        int x = 0;
        for (String key : keys.split(",", -1)) {
            int space = key.indexOf(' ');
            // Of two keys such as I/O, each has only its own letter to click on.
            Canvas place = row.region(x, 0, key.length(), 1);
            KeyHints.key(key.substring(0, space)).ifPresent(place::onClick);
            if (key.charAt(1) == '/') {
                place.region(0, 0, 1, 1).onClick(new Key.Typed(key.charAt(0)));
                place.region(2, 0, 1, 1).onClick(new Key.Typed(key.charAt(2)));
            }
            x = row.write(x, 0, key.substring(0, space), TextStyle.BOLD);
            x = row.write(x, 0, key.substring(space), TextStyle.FAINT) + 2;
        }
    }

    @Override
    public void press(Key key, RoomView roomView) {
        SidePanel panel = menus.current();
        if (pressMouse(key, panel == null && viewport.isDrawing() && roomView.mayMove())) {
            return;
        }
        if (!roomView.mayMove()) {
            pressViewKey(key);
        } else if (key.is('m') && !isTyping()) {
            menus.openMain();
        } else if (key.is('u') && !(panel instanceof SidePanel.Question)) {
            controls.move(new LifeMove.Undo());
        } else if (panel != null) {
            answer(panel, key);
        } else if (viewport.isDrawing()) {
            pressDrawingKey(key);
        } else {
            pressWorldKey(key);
        }
        leavesTrail &= viewport.isDrawing();
    }

    /** Draws or pans with the mouse, and returns whether this was the mouse on the world. */
    private boolean pressMouse(Key key, boolean draws) {
        if (key instanceof Key.Click click && click.target() instanceof Viewport.Spot spot) {
            if (draws) {
                List<Integer> cell = viewport.pointAt(spot, cells());
                stroke.begin(cell, !cells().isAlive(cell.get(0), cell.get(1)));
            }
        } else if (key instanceof Key.Drag drag
                && drag.from() instanceof Viewport.Spot from
                && drag.to() instanceof Viewport.Spot to) {
            if (draws) {
                stroke.extend(viewport.pointAt(to, cells()));
            } else {
                viewport.drag(from, to, cells());
            }
        } else if (key instanceof Key.Drop) {
            stroke.finish().ifPresent(controls::move);
        } else if (key instanceof Key.Scroll scroll && menus.current() == null) {
            viewport.scroll(scroll, cells());
        } else {
            return false;
        }
        return true;
    }

    private void answer(SidePanel panel, Key key) {
        try {
            panel.press(key);
        } catch (IllegalArgumentException e) {
            controls.say(String.valueOf(e.getMessage()));
        }
    }

    private void pressViewKey(Key key) {
        if (key instanceof Key.Arrow arrow) {
            viewport.move(arrow, cells());
        } else if (key.is('i') || key.is('o')) {
            viewport.zoomOut(key.is('o') ? 1 : -1);
        } else if (key.is('f')) {
            viewport.find();
        }
    }

    private void pressWorldKey(Key key) {
        boolean running = world().running();
        if (key.is(' ')) {
            controls.move(running ? new LifeMove.Pause() : new LifeMove.Run(speed));
        } else if (key == Key.Named.ENTER) {
            controls.move(new LifeMove.Step(1L));
        } else if (key.is('+') || key.is('=') || key.is('-')) {
            Integer next = key.is('-') ? speeds.lower(speed) : speeds.higher(speed);
            speed = Objects.requireNonNullElse(next, speed);
            if (running && next != null) {
                controls.move(new LifeMove.Run(speed));
            }
        } else if (key.is('d')) {
            viewport.setDrawing(true);
        } else if (key.is('n')) {
            menus.openStarts();
        } else if (key.is('w')) {
            menus.openSettings();
        } else {
            pressViewKey(key);
        }
    }

    private void pressDrawingKey(Key key) {
        Grid cells = cells();
        if (key instanceof Key.Arrow || key.is('p')) {
            pressViewKey(key);
            leavesTrail ^= key.is('p');
            if (leavesTrail) {
                controls.move(new LifeMove.Set(List.of(viewport.cursor(cells)), true));
            }
        } else if (key.is(' ')) {
            List<Integer> cell = viewport.cursor(cells);
            controls.move(new LifeMove.Set(List.of(cell), !cells.isAlive(cell.get(0), cell.get(1))));
        } else if (key.is('c')) {
            menus.confirmClearing();
        } else if (key == Key.Named.ENTER) {
            menus.openMain();
        } else if (key.is('d')) {
            viewport.setDrawing(false);
        }
    }

    @Override
    public String hints(RoomView roomView) {
        SidePanel panel = menus.current();
        if (!roomView.mayMove()) {
            return "";
        }
        if (panel != null) {
            return panel.hints();
        }
        return viewport.isDrawing()
                ? "D: stop drawing · Enter or M: menu"
                : "Space: " + (world().running() ? "pause" : "run · Enter: step") + " · M: menu";
    }

    @Override
    public String help() {
        return """
                Space runs or pauses the world, Enter steps on one generation, and + and - set the speed. M opens the \
                menu, N fills the world afresh, and W changes its size, rule or edges. U undoes the last change, \
                whoever made it.

                The arrows, the wheel or a drag pan, and an arrow on the frame shows where the world goes on. O zooms out and I zooms in; \
                from far away, a denser shade means more cells. F finds what lives.

                D draws, close up. The arrows move the cursor and Space flips its cell. P puts the pen down, so that \
                the cursor leaves a trail, and C clears the world. A click flips a cell, and a drag draws or rubs out.""";
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return menus.current() != null || viewport.isDrawing();
    }

    @Override
    public void cancel(RoomView roomView) {
        if (menus.current() != null) {
            menus.close();
        } else {
            viewport.setDrawing(false);
            leavesTrail = false;
            stroke.finish();
        }
    }

    @Override
    public boolean allowsKeyRepeat(Key key) {
        boolean stepping = key == Key.Named.ENTER && !viewport.isDrawing();
        return menus.current() == null && (stepping || key.is('+') || key.is('=') || key.is('-'));
    }

    @Override
    public boolean isTyping() {
        SidePanel panel = menus.current();
        return panel != null && panel.takesText();
    }

    private LifeView world() {
        return Objects.requireNonNull(latest, "A screen gets an update before it is used.");
    }

    /** Decodes the cells on first use, so an update that is never drawn costs almost nothing. */
    private Grid cells() {
        if (decoded == null) {
            decoded = PatternFile.read(world().rle()).cells();
        }
        return decoded;
    }
}
