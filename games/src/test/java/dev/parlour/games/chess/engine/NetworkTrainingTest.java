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
class NetworkTrainingTest {

    private static final int EPOCHS = 14;

    @Test
    void aNetworkLearnsToJudgePositionsThatItHasNotSeen() throws IOException {
        List<NetworkTrainer.Example> all = TrainingPositions.read()
                .map(position -> NetworkTrainer.Example.of(position.board(), position.logOdds()))
                .toList();
        List<NetworkTrainer.Example> heldOut = all.subList(0, all.size() / 50);
        List<NetworkTrainer.Example> training = new ArrayList<>(all.subList(heldOut.size(), all.size()));
        Random random = new Random(1);
        NetworkTrainer networkTrainer = new NetworkTrainer(random);
        double untrainedError = networkTrainer.error(heldOut);

        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(training, random);
            networkTrainer.trainEpoch(training, 0.003f * (EPOCHS - epoch - 0.7f) / EPOCHS);
            System.out.printf(
                    "%d positions, round %d: error %.5f%n", all.size(), epoch + 1, networkTrainer.error(heldOut));
        }

        Files.write(TrainingPositions.FOLDER.resolve("network.bin"), networkTrainer.file());
        assertThat(networkTrainer.error(heldOut)).isLessThan(untrainedError / 5);
    }
}
