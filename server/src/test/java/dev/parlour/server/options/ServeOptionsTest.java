package dev.parlour.server.options;

import static dev.parlour.server.options.ServeOptions.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.Server;
import dev.parlour.testing.Prerequisites;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ServeOptionsTest {
    @Test
    void aFlagBeatsItsVariableWhichBeatsPort() {
        assertThat(parse(Map.of("PORT", "1")).port).isEqualTo(1);
        assertThat(parse(Map.of("PORT", "1", "PARLOUR_PORT", "2")).port).isEqualTo(2);
        assertThat(parse(Map.of("PORT", "1", "PARLOUR_PORT", "2"), "--port", "3").port)
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp://127.0.0.1:80", "udp://127.0.0.1:80", "sctp://[::1]:80"})
    void noOptionReadsWhatKubernetesSetsForAService(String link) {
        Map<String, String> environment = new HashMap<>();
        for (String service : List.of("PARLOUR", "PARLOUR_METRICS", "PARLOUR_DB", "PARLOUR_CLUSTER")) {
            environment.put(service + "_PORT", link);
            environment.put(service + "_PORT_80_TCP", link);
            environment.put(service + "_SERVICE_HOST", "127.0.0.1");
            environment.put(service + "_SERVICE_PORT", "80");
        }

        assertThat(parse(environment)).usingRecursiveComparison().isEqualTo(parse(Map.of()));
        environment.put("PORT", "1");
        assertThat(parse(environment).port).isEqualTo(1);
    }

    @Test
    void aMistypedPortVariableIsStillRefused() {
        assertThatThrownBy(() -> parse(Map.of("PARLOUR_PORT", "80a"))).hasMessageContaining("'80a' is not a whole");
    }

    @Test
    void theImagesHealthCheckFindsThePortAsTheServerDoes() throws Exception {
        try (Server server = Server.start("--memory", "--port", "0")) {
            ProcessBuilder check =
                    new ProcessBuilder(Prerequisites.program("bash").toString(), "../docker/healthcheck");
            check.environment().clear();
            check.environment().put("PORT", String.valueOf(server.port()));
            check.environment().put("PARLOUR_PORT", "tcp://127.0.0.1:" + server.port());

            assertThat(check.start().waitFor()).isZero();
        }
    }

    @Test
    void variablesAreReadAsPeopleWriteThem() {
        ServeOptions options = parse(Map.of("PARLOUR_MEMORY", "1", "PARLOUR_BOT_DELAY", " 0 ", "PARLOUR_GRACE", ""));

        assertThat(options.memory).isTrue();
        assertThat(options.botDelay).isZero();
        assertThat(options.grace).isEqualTo(60);
    }

    @Test
    void aSwitchMeansTheSameWhateverItsVariableSays() {
        assertThat(parse(Map.of("PARLOUR_MEMORY", "true"), "--memory").memory).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "--port=70000, 0 to 65535",
        "--max-rooms=0, 1 to 99999999",
        "--max-worlds=-1, 1 to 99999999",
        "--stall=1000000, 1 to 999999"
    })
    void anImpossibleNumberIsNamed(String flag, String range) {
        assertThatThrownBy(() -> parse(Map.of(), flag))
                .isInstanceOf(CommandLine.ParameterException.class)
                .hasMessageContaining("'%s' is not a whole number from %s", flag.split("=", -1)[1], range);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --cluster=a:1 --seeds=a:1                                        | --cluster needs PostgreSQL
        --db=jdbc:postgresql:p --cluster=a:1                             | --cluster needs --seeds
        --db=jdbc:postgresql:p --seeds=a:1,b:2                           | need --cluster
        --db=jdbc:postgresql:p --cluster=0.0.0.0:1 --seeds=a:1           | add --cluster-bind
        --db=jdbc:postgresql:p --cluster=a:1 --seeds=a:1 --cluster-ca=ca | Give all of
        """)
    void halfAClusterIsRefusedInALine(String flags, String advice) {
        assertThat(parse(Map.of(), flags.split(" ", -1)).conflict().orElseThrow())
                .contains(advice)
                .hasLineCount(1);
    }

    @Test
    void aPortInUseIsExplained() {
        try (Server first = Server.start("--memory", "--port", "0")) {
            assertThatThrownBy(() -> Server.start("--memory", "--port", String.valueOf(first.port())))
                    .hasMessage(
                            "Port %d is in use. Stop what is using it, or choose another with --port.", first.port());
        }
    }
}
