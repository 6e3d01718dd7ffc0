package dev.parlour.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.DictionaryFile;
import dev.parlour.match.Audit;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.match.ReplayPlayback;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Replay;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A replay is refused or verifies, and one that verifies still does so after being written and read again. */
class ReplayFuzzTest extends FuzzTarget {
    private static final Catalog CATALOG = Catalog.installed();

    /** Replays with between this many ticks and the limit are valid, but would use up the fuzzer's time. */
    private static final long LONG_RUN = 1000;

    @Override
    @FuzzRun
    @DictionaryFile(resourcePath = "json.dict")
    void fuzz(byte[] input) {
        Replay replay;
        try {
            replay = Codec.read(text(input), Replay.class);
            long ticks = ReplayPlayback.ticksClaimed(replay);
            if (ticks > LONG_RUN && ticks <= ReplayPlayback.MAX_TICKS) {
                return;
            }
            Audit.verify(replay, CATALOG);
        } catch (BadJsonException | BadReplayException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return;
        }
        String written = Codec.write(replay);
        Replay again = Codec.read(written, Replay.class);
        assertThat(Codec.write(again)).isEqualTo(written);
        Audit.verify(again, CATALOG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"endless-ticks", "endless-ticks-before-a-move"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void ticksPastTheLimitAreRefusedUnplayed(String name) throws IOException, URISyntaxException {
        Replay replay = Codec.read(Files.readString(corpus().resolve(name)), Replay.class);

        assertThatThrownBy(() -> Audit.verify(replay, CATALOG))
                .isInstanceOf(BadReplayException.class)
                .hasMessageContaining("1,000,000,000,000,000,000 ticks, and at most 10,000,000");
    }
}
