package dev.parlour.games.chess.engine;

import dev.parlour.game.Budget;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.testing.Prerequisites;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Quiet positions from the engine's own quick games, model-labelled by Stockfish: a score and a FEN to a line. */
final class TrainingPositions {

    static final Path FOLDER = Path.of("target", "training");

    /** Stockfish's centipawns for odds of e to 1. */
    private static final double SCALE = 170;

    /** A label is the score after the best move, which favours the side to move by about this much. */
    private static final int SIDE_TO_MOVE_BIAS = 25;

    private static final int GAMES = 47_000;
    private static final int RANDOM_OPENING = 5;
    private static final int MAX_GAME_PLIES = 200;
    private static final int DECIDED_SCORE = 900;

    /** A position, and the logarithm of the odds that the side to move wins it. */
    record Labelled(Board board, double logOdds) {}

    private TrainingPositions() {}

    /** Reads the labelled positions, after generating them if an earlier run has not. */
    static Stream<Labelled> read() throws IOException {
        Path file = Files.createDirectories(FOLDER).resolve("lessons.txt");
        if (!Files.exists(file)) {
            write(file);
        }
        return Files.readAllLines(file).stream()
                .map(line -> line.split(" ", 2))
                .map(parts -> new Labelled(
                        Fen.readRecorded(parts[1], Variant.STANDARD),
                        (Integer.parseInt(parts[0]) - SIDE_TO_MOVE_BIAS) / SCALE));
    }

    private static void write(Path file) throws IOException {
        Process stockfish =
                new ProcessBuilder(Prerequisites.program("stockfish").toString()).start();
        Queue<Board> asked = new ConcurrentLinkedQueue<>();
        new Thread(() -> {
                    try (PrintWriter questions = new PrintWriter(stockfish.outputWriter())) {
                        Random random = new Random(1);
                        for (int game = 0; game < GAMES; game++) {
                            play(random, board -> {
                                asked.add(board);
                                questions.println("position fen " + Fen.write(board) + "\ngo depth 1");
                            });
                        }
                    }
                })
                .start();
        try (BufferedReader answers = stockfish.inputReader();
                PrintWriter labelled = new PrintWriter(Files.newBufferedWriter(file))) {
            String last = "";
            for (String line = answers.readLine(); line != null; last = line, line = answers.readLine()) {
                Board board = line.startsWith("bestmove") ? asked.remove() : null;
                if (board != null && last.contains(" cp ") && isQuiet(board, line.split(" ")[1])) {
                    labelled.println(last.split(" cp ")[1].split(" ")[0] + " " + Fen.write(board));
                }
            }
        }
    }

    private static boolean isQuiet(Board board, String uci) {
        return Arrays.stream(MoveGenerator.legal(board))
                .anyMatch(move ->
                        MoveOrder.isQuiet(board, move) && MoveEncoding.uci(move).equals(uci));
    }

    private static void play(Random random, Consumer<Board> quiet) {
        Evaluation evaluation = new Evaluation();
        AlphaBetaSearch search = new AlphaBetaSearch(SkillLevel.CASUAL, random.nextLong());
        Board board = Fen.read(Fen.START, Variant.STANDARD);
        int decidedPlies = 0;
        for (int ply = 0;
                ply < MAX_GAME_PLIES && board.halfmoveClock() < 12 && decidedPlies < 6 && !board.isDead();
                ply++) {
            int[] legal = MoveGenerator.legal(board);
            if (legal.length == 0) {
                return;
            }
            int move = ply < RANDOM_OPENING
                    ? legal[random.nextInt(legal.length)]
                    : search.bestMove(board, new long[0], Budget.nodes(25));
            if (ply >= RANDOM_OPENING && !board.inCheck() && MoveOrder.isQuiet(board, move)) {
                quiet.accept(board);
            }
            decidedPlies = Math.abs(evaluation.of(board)) > DECIDED_SCORE ? decidedPlies + 1 : 0;
            board = board.after(move);
        }
    }
}
