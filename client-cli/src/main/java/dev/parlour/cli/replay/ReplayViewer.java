package dev.parlour.cli.replay;

import dev.parlour.cli.console.Terminal;
import java.util.Locale;

/** Prints a recording: one move at a time for a person, and all of it for a pipe. */
public final class ReplayViewer {
    private final Terminal terminal;
    private final Recording.Pages game;
    private final int last;

    public ReplayViewer(Terminal terminal, Recording.Pages game) {
        this.terminal = terminal;
        this.game = game;
        last = game.pages().size() - 1;
    }

    public void show() {
        terminal.say(game.heading());
        int at = terminal.interactive() ? game.opening() : 0;
        while (at <= last) {
            terminal.say("");
            terminal.say(game.pages().get(at));
            at = terminal.interactive() ? ask(at) : at + 1;
        }
    }

    /** Returns the index of the page to show next, which is past the last if the person quits. */
    private int ask(int at) {
        while (true) {
            terminal.say(
                    at == last
                            ? "Enter to finish; or back, start, a move's number:"
                            : "Enter for the next move; or back, start, end, a move's number, quit:");
            String word = terminal.readLine().orElse("quit").toLowerCase(Locale.ROOT);
            int next = switch (word) {
                case "", "n", "next" -> at + 1;
                case "b", "back" -> Math.max(0, at - 1);
                case "s", "start" -> 0;
                case "e", "end" -> last;
                case "q", "quit", "exit" -> last + 1;
                default -> word.matches("\\d{1,9}") ? Math.min(last, Integer.parseInt(word)) : -1;
            };
            if (next >= 0) {
                return next;
            }
        }
    }
}
