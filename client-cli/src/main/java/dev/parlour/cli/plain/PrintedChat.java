package dev.parlour.cli.plain;

import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.protocol.ServerMessage.Chat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The chat that has been printed. The server sends a room's recent chat on each entry, and no line is to print twice.
 */
final class PrintedChat {
    /** The server keeps no more than this of the players' and the watchers' chat together. */
    private static final int REMEMBERED = 100;

    /** Only the texts are compared, since a speaker's name and seat may have changed. */
    private final Deque<String> printed = new ArrayDeque<>();

    /** Returns the line to print for something just said. */
    String add(Chat line) {
        printed.add(line.text());
        if (printed.size() > REMEMBERED) {
            printed.remove();
        }
        return "<" + PlayerLabels.speaker(line) + "> " + line.text();
    }

    /** Returns the lines to print for what was said while the player was not there. */
    List<String> catchUp(List<Chat> log) {
        List<String> known = new ArrayList<>(printed);
        List<String> missed = new ArrayList<>();
        for (Chat line : log) {
            if (!known.remove(line.text())) {
                missed.add(add(line));
            }
        }
        return missed;
    }
}
