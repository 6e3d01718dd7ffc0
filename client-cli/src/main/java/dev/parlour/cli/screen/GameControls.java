package dev.parlour.cli.screen;

import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.dialogue.PremoveSlot;
import dev.parlour.protocol.Payload;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The actions that a game's screen can ask of the client. */
public interface GameControls {

    /** Sends a move. Key presses are queued until it is answered, and a refusal is shown to the player. */
    void move(Payload move);

    /** Sends one of the game's own records as a move. */
    default void move(Record move) {
        move(Payload.ofKind(move));
    }

    /** Returns where a move waits for the player's turn. There is none for a game that is only looked at. */
    default Optional<PremoveSlot> premoves() {
        return Optional.empty();
    }

    /** Returns the move that waits for the player's turn, if there is one. */
    default Optional<ParsedLine.Premove> premove() {
        return premoves().flatMap(PremoveSlot::pending);
    }

    default void cancelPremove() {
        premoves().ifPresent(PremoveSlot::cancel);
    }

    /** Steers in a real-time game, and returns the number by which an update's {@code ack} will confirm it. */
    long input(Payload input);

    /** Sends the move, keeps the premove or shows the reply that a dialogue made of a typed line. Anything else is ignored. */
    default void submit(ParsedLine line) {
        if (line instanceof ParsedLine.Move move) {
            move(move.move());
        } else if (line instanceof ParsedLine.Premove premove) {
            premoves().ifPresent(slot -> slot.set(premove));
        } else if (line instanceof ParsedLine.Reply reply) {
            say(reply.text());
        }
    }

    /** Shows a sentence under the game for a few seconds. */
    void say(String news);

    /** Returns a monotonic time in milliseconds, for animations. */
    long now();

    /** Returns the milliseconds left now until the first of the game's own timers runs out, if one is running. */
    default @Nullable Long timerIn() {
        return null;
    }

    /** Gives up the seat, and goes back to the menu. */
    void leave();

    /** Gives up the seat, and sets up another game of the same kind. */
    void startAnother();
}
