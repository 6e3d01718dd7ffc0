package dev.parlour.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.DictionaryFile;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.BadPatternException;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.games.life.pattern.RleWriter;
import java.util.Objects;

/** A Life file is refused as a bad pattern, or its cells, rule and world survive being written as RLE. */
class LifeFileFuzzTest extends FuzzTarget {
    @Override
    @FuzzRun
    @DictionaryFile(resourcePath = "life.dict")
    void fuzz(byte[] input) {
        Pattern pattern;
        try {
            pattern = PatternFile.read(text(input));
        } catch (BadPatternException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return;
        }
        Rule rule = Objects.requireNonNullElse(pattern.rule(), Rule.CONWAY);
        String written = pattern.bounds() == null
                ? RleWriter.write(pattern.cells(), rule, null)
                : RleWriter.writeWithin(pattern.cells(), rule, pattern.bounds());
        assertThat(PatternFile.read(written))
                .extracting(Pattern::cells, Pattern::rule, Pattern::bounds)
                .containsExactly(pattern.cells(), rule, pattern.bounds());
    }
}
