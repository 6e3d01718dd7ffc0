package dev.parlour.cli.dialogue;

import dev.parlour.cli.room.RoomView;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the one move that a player has made ahead of their turn. The server decides whether it is legal by then. */
public final class PremoveSlot {
    private final Consumer<String> say;
    private ParsedLine.@Nullable Premove pending;

    /** Takes the means to tell the player what has become of their premove. */
    public PremoveSlot(Consumer<String> say) {
        this.say = say;
    }

    public Optional<ParsedLine.Premove> pending() {
        return Optional.ofNullable(pending);
    }

    /** Replaces any earlier premove. */
    public void set(ParsedLine.Premove premove) {
        pending = premove;
    }

    public void cancel() {
        drop("is cancelled.");
    }

    /** Takes a new update, and gives up the premove to be sent if its turn has come. */
    public Optional<ParsedLine.Premove> takeDue(RoomView roomView) {
        if (!roomView.isPlaying()) {
            pending = null;
        } else if (roomView.update().undone() != null) {
            drop("is dropped.");
        } else if (roomView.mayMove() && roomView.update().events().isEmpty()) {
            // Updates were missed, and one of them may have been a takeback.
            drop("is dropped: the game went on while you were away.");
        } else if (roomView.mayMove()) {
            Optional<ParsedLine.Premove> due = pending();
            pending = null;
            return due;
        }
        return Optional.empty();
    }

    /** Tells the player that the server has refused a premove, and why. */
    public void refused(ParsedLine.Premove premove, String why) {
        say.accept("Premove " + premove.label() + " is dropped. " + why);
    }

    private void drop(String fate) {
        pending().ifPresent(premove -> say.accept("Premove " + premove.label() + " " + fate));
        pending = null;
    }
}
