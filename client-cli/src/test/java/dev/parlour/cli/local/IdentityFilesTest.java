package dev.parlour.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.local.IdentityFiles.Identity;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class IdentityFilesTest {
    private static final Identity ANNE = new Identity(new Player("1", "Anne", false, false), "a");
    private static final Identity BEN = new Identity(new Player("2", "Ben", true, false), "b");

    @TempDir
    Path config;

    private final List<String> warnings = new ArrayList<>();

    private IdentityFiles files(String server) {
        return new IdentityFiles(config, ServerAddress.parse(server), warnings::add);
    }

    private Optional<Identity> claimThenSave(String name, Identity as) {
        try (IdentityFiles identityFiles = files("localhost")) {
            Optional<Identity> saved = identityFiles.claim(name);
            identityFiles.save(as);
            return saved;
        }
    }

    @Test
    void anotherNameIsAnotherPlayer() {
        claimThenSave(null, ANNE);

        assertThat(claimThenSave("Ben", BEN)).isEmpty();
        assertThat(claimThenSave("ben", BEN)).contains(BEN);
        assertThat(claimThenSave(null, ANNE)).contains(ANNE);
    }

    @Test
    void aSecondClientIsNeverTheFirstOnesPlayer() {
        claimThenSave(null, ANNE);
        claimThenSave("Ben", ANNE);
        try (IdentityFiles first = files("localhost")) {
            assertThat(first.claim(null)).contains(ANNE);
            assertThat(claimThenSave(null, BEN)).isEmpty();
            assertThat(claimThenSave(null, BEN)).contains(BEN);
        }
    }

    @Test
    void aTokenIsForItsOwnServerOnly() {
        claimThenSave(null, ANNE);
        try (IdentityFiles other = files("localhost:9000")) {
            assertThat(other.claim(null)).isEmpty();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerMayReadAToken() throws IOException {
        claimThenSave(null, ANNE);
        try (var files = Files.walk(config)) {
            Path file =
                    files.filter(path -> path.endsWith("1.json")).findFirst().orElseThrow();
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void anUnusableFolderCostsOneWarning() throws IOException {
        config = Files.createFile(config.resolve("file"));

        assertThat(claimThenSave(null, ANNE)).isEmpty();
        assertThat(warnings).singleElement().asString().contains("cannot be written");
    }

    @Test
    void theFolderIsThePlatformsUnlessNamed() {
        Path home = Path.of("home");

        assertThat(IdentityFiles.configFolder(Map.of(), "Linux", home)).isEqualTo(home.resolve(".config/parlour"));
        assertThat(IdentityFiles.configFolder(Map.of("APPDATA", "roam"), "Windows 11", home))
                .isEqualTo(Path.of("roam/parlour"));
        assertThat(IdentityFiles.configFolder(Map.of("XDG_CONFIG_HOME", config.toString()), "Mac OS X", home))
                .isEqualTo(config.resolve("parlour"));
    }

    @Test
    void roomsNotedWithoutASeatStillOpen() throws IOException {
        try (IdentityFiles identityFiles = files("localhost")) {
            identityFiles.claim(null);
            Files.writeString(config.resolve("http%3A%2F%2Flocalhost%3A8080/2.rooms"), "K7QM2XPD\n");
            identityFiles.note(BEN.player(), new SavedSeat("ABCDEFGH", 1));

            assertThat(identityFiles.seats(BEN.player()))
                    .containsExactly(new SavedSeat("ABCDEFGH", 1), new SavedSeat("K7QM2XPD", null));
        }
    }
}
