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

    private IdentityFiles keyring(String server) {
        return new IdentityFiles(config, ServerAddress.parse(server), warnings::add);
    }

    private Optional<Identity> visit(String name, Identity as) {
        try (IdentityFiles identityFiles = keyring("localhost")) {
            Optional<Identity> saved = identityFiles.claim(name);
            identityFiles.save(as);
            return saved;
        }
    }

    @Test
    void anotherNameIsAnotherPlayer() {
        visit(null, ANNE);

        assertThat(visit("Ben", BEN)).isEmpty();
        assertThat(visit("ben", BEN)).contains(BEN);
        assertThat(visit(null, ANNE)).contains(ANNE);
    }

    @Test
    void aSecondClientIsNeverTheFirstOnesPlayer() {
        visit(null, ANNE);
        visit("Ben", ANNE);
        try (IdentityFiles first = keyring("localhost")) {
            assertThat(first.claim(null)).contains(ANNE);
            assertThat(visit(null, BEN)).isEmpty();
            assertThat(visit(null, BEN)).contains(BEN);
        }
    }

    @Test
    void aTokenIsForItsOwnServerOnly() {
        visit(null, ANNE);
        try (IdentityFiles other = keyring("localhost:9000")) {
            assertThat(other.claim(null)).isEmpty();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerMayReadAToken() throws IOException {
        visit(null, ANNE);
        try (var files = Files.walk(config)) {
            Path file =
                    files.filter(path -> path.endsWith("1.json")).findFirst().orElseThrow();
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void anUnusableFolderCostsOneWarning() throws IOException {
        config = Files.createFile(config.resolve("file"));

        assertThat(visit(null, ANNE)).isEmpty();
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
        try (IdentityFiles identityFiles = keyring("localhost")) {
            identityFiles.claim(null);
            Files.writeString(config.resolve("http%3A%2F%2Flocalhost%3A8080/2.rooms"), "K7QM2XPD\n");
            identityFiles.note(BEN.player(), new SavedSeat("ABCDEFGH", 1));

            assertThat(identityFiles.seats(BEN.player()))
                    .containsExactly(new SavedSeat("ABCDEFGH", 1), new SavedSeat("K7QM2XPD", null));
        }
    }
}
