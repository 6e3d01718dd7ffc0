package dev.parlour.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    private static Dice giving(int... bits) {
        return IntStream.of(bits).iterator()::nextInt;
    }

    @Test
    void aRollIsTheRemainderOfTheBitsReadWithoutASign() {
        assertThat(giving(20).roll(6)).isEqualTo(2);
        assertThat(giving(0x8000_0000).roll(10)).isEqualTo(8);
        assertThat(giving(0xffff_ffff).roll(16)).isEqualTo(15);
    }

    @Test
    void bitsThatWouldFavourLowNumbersAreDrawnAgain() {
        assertThat(giving(0xffff_fffb, 1).roll(6)).isEqualTo(5);
        assertThat(giving(0xffff_fffc, 0xffff_ffff, 1).roll(6)).isEqualTo(1);
    }

    @Test
    void aDieNeedsASide() {
        assertThatIllegalArgumentException().isThrownBy(() -> giving(0).roll(0));
    }

    @Test
    void aChanceCoversItsShareOfTheBits() {
        assertThat(giving(0x3fff_ffff).chance(0.25)).isTrue();
        assertThat(giving(0x4000_0000).chance(0.25)).isFalse();
        assertThat(giving(0).chance(0)).isFalse();
        assertThat(giving(0xffff_ffff).chance(1)).isTrue();
    }

    @Test
    void aPickIsARollOverTheChoices() {
        assertThat(giving(5).pick(List.of("a", "b", "c"))).isEqualTo("c");
    }
}
