package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameSkeletonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Nora       | Nora\u200d
            Nora       | No\u200cra
            Nora       | Nora\ufe0f
            Nora       | N\u034fora
            Nora       | Nora \u200d
            Nora       | \u3164Nora
            Nora       | Nora\u2800
            Nora       | N\u043era
            Nora       | n\u043er\u0430
            Nora       | N0ra
            Nora       | \u039dora
            Ben        | \u0412en
            Bill       | BiII
            Bill       | bi11
            Ian        | lan
            Sam        | Sarn
            O'Brien    | O\u2019Brien
            Anne Marie | Anne\u2800 Marie
            علی        | علي
            """)
    void theseLookAlike(String account, String imitation) {
        assertThat(NameSkeleton.of(imitation).looksLike(NameSkeleton.of(account)))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Ian        | Lan
            Ida        | Lda
            Isa        | Lisa
            Ali        | All
            Jose       | José
            Nora       | Norah
            Nora       | Нора
            Ann Marie  | Annmarie
            Player 1   | Player 7
            O'Brien    | OBrien
            Nguyễn     | Nguyên
            はな       | ばな
            山田ひろし | 山田ヒロシ
            김민준     | 김민주
            مهدی       | مهری
            राम        | रमा
            👩\u200d🚀 | 👨\u200d🚀
            👍🏻       | 👍🏿
            """)
    void theseAreDifferentNames(String one, String other) {
        assertThat(NameSkeleton.of(one).looksLike(NameSkeleton.of(other))).isFalse();
    }
}
