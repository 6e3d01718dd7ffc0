package dev.parlour.server.account;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.ibm.icu.text.UnicodeSet;
import dev.parlour.server.message.Refusal;
import org.junit.jupiter.api.Test;

class TextValidatorTest {
    @Test
    void nothingThatUnicodeCallsIgnorableIsAVisibleName() {
        for (String ignorable : new UnicodeSet("[:Default_Ignorable_Code_Point:]")) {
            assertThatThrownBy(() -> TextValidator.checkVisible(ignorable), "U+%X", ignorable.codePointAt(0))
                    .isInstanceOf(Refusal.class);
        }
    }
}
