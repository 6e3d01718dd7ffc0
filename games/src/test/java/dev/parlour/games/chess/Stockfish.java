package dev.parlour.games.chess;

import dev.parlour.testing.Prerequisites;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Stockfish, as a judge and an opponent. */
final class Stockfish implements AutoCloseable {
    private final Process process;
    private final BufferedReader from;
    private final PrintStream to;

    Stockfish(String... commands) throws IOException {
        process = new ProcessBuilder(Prerequisites.program("stockfish").toString()).start();
        from = process.inputReader();
        to = new PrintStream(process.getOutputStream(), true);
        List.of(commands).forEach(to::println);
        ask("isready", "readyok");
    }

    /** Lists the legal moves after these from the start. It is given no FEN of ours, so it follows the game by itself. */
    List<String> legal(List<String> moves) {
        return ask("position startpos moves " + String.join(" ", moves) + "\ngo perft 1", "Nodes searched").stream()
                .filter(line -> line.matches("\\w{4,5}: 1"))
                .map(line -> line.substring(0, line.indexOf(':')))
                .sorted()
                .toList();
    }

    String bestMove(List<String> moves, int millis) {
        List<String> lines =
                ask("position startpos moves " + String.join(" ", moves) + "\ngo movetime " + millis, "bestmove");
        return lines.get(lines.size() - 1).split(" ")[1];
    }

    private List<String> ask(String command, String last) {
        to.println(command);
        List<String> lines = new ArrayList<>();
        try {
            do {
                lines.add(Objects.requireNonNull(from.readLine(), "Stockfish stopped"));
            } while (!lines.get(lines.size() - 1).startsWith(last));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
