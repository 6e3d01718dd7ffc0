package dev.parlour.server.store;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/** Two seats take turns to write notes of any size. One method can be made to fail, as if its jar lacked a class. */
class NotesGame
        implements Game<NotesGame.Options, NotesGame.Pad, NotesGame.Note, NotesGame.Pad>,
                HasBots<NotesGame.Options, NotesGame.Note, NotesGame.Pad> {

    /** A note that stands for 1 MiB of text. Sending that much takes long while every buffer is checked for leaks. */
    static final String MEBIBYTE = "a mebibyte";

    /** The count of notes before each one that has been played. */
    final Set<Integer> played = ConcurrentHashMap.newKeySet();

    private final String failingMethod;

    record Options() {}

    record Pad(int notes, long letters) {}

    record Note(String text) {
        Note {
            text = text.equals(MEBIBYTE) ? "x".repeat(1 << 20) : text;
        }
    }

    /** The same as a shared world with snapshots, in which anyone may write. */
    static final class Shared extends NotesGame implements DropIn, Ticks<Pad> {
        Shared() {
            super("");
        }

        @Override
        public Status status(Pad pad) {
            return Status.toMove(0, 1);
        }

        @Override
        public int ticksPerSecond(Pad pad) {
            return 0;
        }

        @Override
        public Pad tick(Pad pad) {
            return pad;
        }

        @Override
        public String snapshot(Pad pad) {
            return Codec.write(pad);
        }

        @Override
        public Pad restore(String snapshot) {
            return Codec.read(snapshot, Pad.class);
        }
    }

    NotesGame(String failingMethod) {
        this.failingMethod = failingMethod;
    }

    @Override
    public About about() {
        return new About("notepad", "Notepad", "Write.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public Pad start(Setup<Options> setup) {
        return new Pad(0, 0);
    }

    @Override
    public Status status(Pad pad) {
        return Status.toMove(pad.notes() % 2);
    }

    @Override
    public Step<Pad> play(Pad pad, int seat, Note note, Dice dice) {
        enter("play");
        played.add(pad.notes());
        return Step.to(new Pad(pad.notes() + 1, pad.letters() + note.text().length()));
    }

    @Override
    public Pad view(Pad pad, Viewer viewer) {
        enter("view");
        return pad;
    }

    @Override
    public Bot<Note, Pad> bot(Level level, Options options, RandomGenerator random) {
        enter("bot");
        return (view, seat, budget) -> new Note("bot");
    }

    private void enter(String method) {
        if (method.equals(failingMethod)) {
            throw new NoClassDefFoundError("com/example/Helper");
        }
    }
}
