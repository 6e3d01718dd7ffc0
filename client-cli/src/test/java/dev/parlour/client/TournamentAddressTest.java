package dev.parlour.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentAddressTest {
    private static final ServerAddress HERE = ServerAddress.parse("localhost");

    @ParameterizedTest
    @CsvSource({
        "' k7qm-2xpd ', http://localhost:8080",
        "https://example.org/t/K7QM2XPD, https://example.org",
        "' https://example.org/games/t/k7qm2xpd/?from=mail#top ', https://example.org/games",
        "k7qm2xpd., http://localhost:8080",
        "https://example.org/t/K7QM2XPD., https://example.org",
        "(<https://example.org/t/K7QM2XPD>)!, https://example.org",
        "example.org:81/t/K7QM2XPD, http://example.org:81"
    })
    void aCodeOrALinkIsReadAsPeoplePassItOn(String typed, String site) {
        assertThat(TournamentAddress.resolve(HERE, typed).link()).isEqualTo(site + "/t/K7QM2XPD");
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "https://example.org/r/K7QM2XPD", "https://example.org/t/"})
    void anythingElseIsRefused(String typed) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TournamentAddress.resolve(HERE, typed))
                .withMessageContaining("neither a tournament's code nor its link");
    }
}
