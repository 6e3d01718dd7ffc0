package dev.parlour.games.chess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Trains a network, and leaves it in {@code target/training/network.bin} to be copied over the engine's own. */
@Tag("slow")
class TrainingTest {

    private static final int ROUNDS = 14;

    @Test
    void aNetworkLearnsToJudgePositionsThatItHasNotSeen() throws IOException {
        List<Trainer.Example> all = TrainingPositions.read()
                .map(lesson -> Trainer.Example.of(lesson.board(), lesson.lead()))
                .toList();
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

        Files.write(TrainingPositions.FOLDER.resolve("network.bin"), trainer.file());
        assertThat(trainer.error(unseen)).isLessThan(ignorant / 5);
    }
}
