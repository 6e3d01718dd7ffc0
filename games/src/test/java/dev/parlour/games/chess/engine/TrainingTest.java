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

    private static final int EPOCHS = 14;

    @Test
    void aNetworkLearnsToJudgePositionsThatItHasNotSeen() throws IOException {
        List<Trainer.Example> all = TrainingPositions.read()
                .map(position -> Trainer.Example.of(position.board(), position.logOdds()))
                .toList();
        List<Trainer.Example> heldOut = all.subList(0, all.size() / 50);
        List<Trainer.Example> training = new ArrayList<>(all.subList(heldOut.size(), all.size()));
        Random random = new Random(1);
        Trainer trainer = new Trainer(random);
        double untrainedError = trainer.error(heldOut);

        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(training, random);
            trainer.trainEpoch(training, 0.003f * (EPOCHS - epoch - 0.7f) / EPOCHS);
            System.out.printf("%d positions, round %d: error %.5f%n", all.size(), epoch + 1, trainer.error(heldOut));
        }

        Files.write(TrainingPositions.FOLDER.resolve("network.bin"), trainer.file());
        assertThat(trainer.error(heldOut)).isLessThan(untrainedError / 5);
    }
}
