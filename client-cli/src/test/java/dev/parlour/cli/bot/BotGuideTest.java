package dev.parlour.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotGuideTest {
    @ParameterizedTest
    @CsvSource({"python, battleship.py", "js, battleship.mjs"})
    void theGuideShowsEachExampleWhole(String language, String file) throws IOException {
        String example = Files.readString(Path.of("../examples/bots", file));

        assertThat(Files.readString(Path.of("../docs/writing-a-bot.md")))
                .containsIgnoringNewLines("```" + language + example + "```");
    }
}
