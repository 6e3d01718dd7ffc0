package dev.parlour.games.life;

import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.GridPatch;
import dev.parlour.games.life.pattern.RuleParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The latest changes to a world, newest first, each with the world as it stood before. The cells are kept as patches on
 * those that the change led to, so that a stroke costs a few bytes in a world of any size.
 *
 * <p>The limits decide whether an undo is accepted, so lowering one needs a new version of the rules.
 */
record UndoHistory(List<Entry> entries) {

    static final UndoHistory EMPTY = new UndoHistory(List.of());

    /** What an entry counts as, apart from its patches. */
    private static final int ENTRY_BYTES = 160;

    /** Every world has this much room, which holds about 80 strokes. */
    private static final int BASE_BYTES = 16 * 1024;

    /** Beyond that, a world has room for this many full copies of its cells. */
    private static final int COPIES = 4;

    /** Caps the room for copies at one entry of the largest world, which holds its cells and its generation 0. */
    private static final int MAX_COPY_BYTES = 2 * GridPatch.maxBytes(Life.MAX_SIDE, Life.MAX_SIDE);

    /** The stored form of an entry. */
    record Stored(
            int seat,
            String action,
            long generation,
            String rule,
            Edge edge,
            String now,
            @Nullable String origin) {}

    /** The origin is absent at generation 0, where it is the same as the present cells. */
    record Entry(
            LifeView.Undo change,
            long generation,
            BoundedStepper stepper,
            GridPatch now,
            @Nullable GridPatch origin) {

        long bytes() {
            return ENTRY_BYTES + now.sizeInBytes() + (origin == null ? 0L : origin.sizeInBytes());
        }

        long limit() {
            return limitFor(now.width(), now.height());
        }

        Stored stored() {
            return new Stored(
                    change.seat(),
                    change.action(),
                    generation,
                    stepper.rule().toString(),
                    stepper.edge(),
                    now.text(),
                    origin == null ? null : origin.text());
        }

        static Entry read(Stored stored) {
            return new Entry(
                    new LifeView.Undo(stored.seat(), stored.action()),
                    stored.generation(),
                    new BoundedStepper(RuleParser.parse(stored.rule()), stored.edge()),
                    GridPatch.parse(stored.now()),
                    stored.origin() == null ? null : GridPatch.parse(stored.origin()));
        }
    }

    UndoHistory {
        entries = List.copyOf(entries);
    }

    static UndoHistory read(List<Stored> stored) {
        return new UndoHistory(stored.stream().map(Entry::read).toList());
    }

    List<Stored> stored() {
        return entries.stream().map(Entry::stored).toList();
    }

    Optional<LifeView.Undo> newest() {
        return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(0).change());
    }

    /** Adds a change, and forgets the oldest ones that there is then no room for. */
    UndoHistory with(LifeView.Undo change, LifeState before, LifeState after) {
        GridPatch now = GridPatch.of(before.now().cells(), after.now().cells());
        GridPatch origin = before.generation() == 0
                ? null
                : GridPatch.of(before.origin().cells(), after.origin().cells());
        return withinLimit(new Entry(change, before.generation(), before.now().stepper(), now, origin), entries);
    }

    /** Makes the newest entry independent of the present cells, which a tick is about to replace. */
    UndoHistory beforeTick(Grid present) {
        if (entries.isEmpty() || entries.get(0).now().isStandalone()) {
            return this;
        }
        Entry newest = entries.get(0);
        GridPatch now = GridPatch.standalone(newest.now().applyTo(present));
        return withinLimit(
                new Entry(newest.change(), newest.generation(), newest.stepper(), now, newest.origin()), older());
    }

    /** Gives the world as it stood before the newest change, at its present speed. */
    LifeState undo(LifeState world) {
        Entry newest = entries.get(0);
        Generation now = new Generation(newest.now().applyTo(world.now().cells()), newest.stepper());
        Generation origin = newest.origin() == null
                ? now
                : now.with(newest.origin().applyTo(world.origin().cells()));
        return new LifeState(origin, now, newest.generation(), world.perSecond(), new UndoHistory(older()));
    }

    /** Gives the most bytes that the history can come to take while the world keeps the size of these cells. */
    long footprint(Grid cells) {
        long limit = limitFor(cells.width(), cells.height());
        for (Entry entry : entries) {
            limit = Math.max(limit, entry.limit());
        }
        return limit;
    }

    private List<Entry> older() {
        return entries.subList(1, entries.size());
    }

    /** Keeps as many entries as fit in the limit of the largest world among them, so that shrinking loses none. */
    private static UndoHistory withinLimit(Entry newest, List<Entry> older) {
        List<Entry> all = new ArrayList<>(List.of(newest));
        all.addAll(older);
        long bytes = 0;
        long limit = 0;
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            bytes += all.get(i).bytes();
            limit = Math.max(limit, all.get(i).limit());
            kept = bytes <= limit ? i + 1 : kept;
        }
        return new UndoHistory(all.subList(0, kept));
    }

    private static long limitFor(int width, int height) {
        return BASE_BYTES + Math.min(MAX_COPY_BYTES, (long) COPIES * GridPatch.maxBytes(width, height));
    }
}
