package dev.parlour.games.chess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Trains a network, and leaves it in {@code target/training/network.bin} to be copied over the engine's own. */
@Tag("slow")
class TrainingTest {

    private static final Path FOLDER = Path.of("target", "training");
    private static final int GAMES = 47_000;
    private static final int ROUNDS = 14;

    /** Stockfish's centipawns for odds of e to 1. */
    private static final double SCALE = 170;

    /** A label is the score after the best move, which flatters the side to move by about this much. */
    private static final int FLATTERY = 25;

    @Test
    void aNetworkLearnsToJudgePositionsThatItHasNotSeen() throws IOException {
        Path lessons = Files.createDirectories(FOLDER).resolve("lessons.txt");
        if (!Files.exists(lessons)) {
            Lessons.write(lessons, GAMES);
        }
        List<Trainer.Example> all;
        try (Stream<String> lines = Files.lines(lessons)) {
            all = lines.map(line -> line.split(" ", 2))
                    .map(parts -> Trainer.Example.of(
                            Fen.readRecorded(parts[1], Variant.STANDARD),
                            (Integer.parseInt(parts[0]) - FLATTERY) / SCALE))
                    .toList();
        }
        List<Trainer.Example> unseen = all.subList(0, all.size() / 50);
        List<Trainer.Example> studied = new ArrayList<>(all.subList(unseen.size(), all.size()));
        Random random = new Random(1);
        Trainer trainer = new Trainer(random);
        double ignorant = trainer.error(unseen);

        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(studied, random);
            trainer.study(studied, 0.003f * (ROUNDS - round - 0.7f) / ROUNDS);
            System.out.printf("%d positions, round %d: error %.5f%n", all.size(), round + 1, trainer.error(unseen));
        }

        Files.write(FOLDER.resolve("network.bin"), trainer.file());
        assertThat(trainer.error(unseen)).isLessThan(ignorant / 5);
    }
}
