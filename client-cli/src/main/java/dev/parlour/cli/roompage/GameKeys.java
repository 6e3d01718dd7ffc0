package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameScreen;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Passes keys to a game's screen, and queues them while a move is unanswered. It drops the repeats of a key that has
 * made a move, skipped an animation or been used elsewhere, so that one press never does two such things. In a
 * real-time game every press counts.
 */
final class GameKeys {

    private static final int MOST_AHEAD = 200;

    private final Queue<Keystroke> ahead = new ArrayDeque<>();
    private final boolean realTime;
    private boolean moving;
    private boolean mayRepeat;

    GameKeys(boolean realTime) {
        this.realTime = realTime;
    }

    void add(Keystroke stroke) {
        if (ahead.size() < MOST_AHEAD) {
            ahead.add(stroke);
        }
    }

    /** Drops any repeats of the last key, because it went to the chat or a menu, or came before the player's turn. */
    void requireFreshPress() {
        mayRepeat = false;
    }

    boolean isMoving() {
        return moving;
    }

    void moveSent() {
        moving = true;
    }

    void moveAnswered() {
        moving = false;
    }

    /** Forgets keys that were meant for a position which has not come about. */
    void clear() {
        ahead.clear();
    }

    void deliver(GameScreen screen, RoomView roomView) {
        while (!moving && !ahead.isEmpty()) {
            Keystroke stroke = ahead.remove();
            if (realTime || mayRepeat || !stroke.repeat() || stroke.key() instanceof Key.Arrow) {
                boolean wanted = screen.allowsKeyRepeat(stroke.key());
                boolean skips = screen.isAnimating();
                screen.press(stroke.key(), roomView);
                mayRepeat = wanted || !(moving || skips);
            }
        }
    }
}
