package dev.parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HexFormat;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values come from Python's hashlib. */
class SeedTest {
    private static final Seed SEED = new Seed("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");

    @Test
    void theCommitmentIsTheSha256OfTheBytes() {
        assertThat(SEED.commitment()).isEqualTo("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    }

    /** Ten draws reach into the second block: {@code sha256(seed + struct.pack('>qq', step, block))}. */
    @ParameterizedTest
    @CsvSource({
        "0, efb030fb5f0f1981220206ad421fd212281dd27ec7ec8e62cfd56c19922dc785f193cb386e316909",
        "7, 4708c8196e18ffd59c69e14ba3ef78d8641b23bdd0abe5b9d3ee22cc82a16ddd9f457e252d95e082"
    })
    void eachStepHasItsOwnStreamOfHashedBlocks(long step, String expected) {
        assertThat(IntStream.generate(SEED.dice(step)::bits)
                        .limit(10)
                        .mapToObj(HexFormat.of()::toHexDigits)
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void aSeedIsSixtyFourHexDigits() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Seed("abc"));
        assertThatIllegalArgumentException().isThrownBy(() -> new Seed("g".repeat(64)));
    }

    @Test
    void aDrawnSeedFollowsItsSource() {
        assertThat(Seed.draw(new Random(1))).isEqualTo(Seed.draw(new Random(1))).isNotEqualTo(Seed.draw(new Random(2)));
    }

    @Test
    void aSeedStaysOutOfLogs() {
        assertThat(SEED.toString()).doesNotContain("0a0b0c");
    }
}
