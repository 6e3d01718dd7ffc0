package dev.parlour.server.account;

import static dev.parlour.testing.Jwts.SECRET;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.options.LoginOptions;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.testing.Jwts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JwtSecretTest {

    private final ManualTime time = new ManualTime();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void theSecretIsTheSameHoweverItWasSaved(String charset) throws IOException {
        for (String text : List.of(SECRET, SECRET + "\n", "\uFEFF" + SECRET + "\r\n", " " + SECRET + " \r\n\r\n")) {
            LoginPolicy policy = policy(Files.writeString(folder.resolve("secret"), text, Charset.forName(charset)));
            assertThat(policy.verify(Jwts.of("anne", "Anne")).join().sub()).isEqualTo("anne");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void aPassphraseKeepsItsAccents(String charset) throws IOException {
        String phrase = "Der schnelle braune Fuchs springt über den faulen Hund und die Katze";
        LoginPolicy policy = policy(Files.writeString(folder.resolve("secret"), phrase, Charset.forName(charset)));
        assertThat(policy.verify(Jwts.hs256(phrase, "{'sub':'anne','exp':4102444800}"))
                        .join()
                        .sub())
                .isEqualTo("anne");
    }

    @ParameterizedTest
    @CsvSource({
        "hunter2, 'at least 32 bytes, and this has 7'",
        "' ', it is empty",
        "-----BEGIN PUBLIC KEY----- hunter2 hunter2, use --jwks"
    })
    void aSecretThatWouldNotProtectIsRefused(String secret, String why) throws IOException {
        Path file = Files.writeString(folder.resolve("secret"), secret);
        assertThatThrownBy(() -> policy(file))
                .hasMessageContainingAll("--jwt-secret-file", why)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aFileThatCannotBeReadSaysWhy() throws IOException {
        assertThatThrownBy(() -> policy(folder.resolve("absent"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> policy(folder)).hasMessageContaining("it is a folder");
        Path binary = Files.write(folder.resolve("binary"), new byte[] {1, -128, -1});
        assertThatThrownBy(() -> policy(binary)).hasMessageContaining("not text");
        Path latin1 = Files.writeString(folder.resolve("latin1"), "Grüße aus Köln, " + SECRET, ISO_8859_1);
        assertThatThrownBy(() -> policy(latin1)).hasMessageContaining("not text");
    }

    @Test
    void aTokenIsGoodForFiveSecondsEitherSideOfItsTimes() throws IOException {
        LoginPolicy policy = policy(Files.writeString(folder.resolve("secret"), SECRET));
        long now = time.date() / 1000;
        String jwt = Jwts.hs256(SECRET, "{'sub':42,'nbf':%d,'exp':%d}".formatted(now + 6, now + 10));
        assertThatThrownBy(policy.verify(jwt)::join).hasMessageContaining("not valid yet");
        time.advance(Duration.ofSeconds(1));
        assertThat(policy.verify(jwt).join().sub()).isEqualTo("42");
        time.advance(Duration.ofMillis(13_999));
        assertThat(policy.verify(jwt)).isCompleted();
        time.advance(Duration.ofMillis(1));
        assertThatThrownBy(policy.verify(jwt)::join).hasMessageContaining("expired");
    }

    private LoginPolicy policy(Path secretFile) throws IOException {
        LoginOptions options = new LoginOptions();
        options.jwtSecretFile = secretFile;
        return LoginPolicy.of(options, time, Runnable::run);
    }
}
