package dev.parlour.server.options;

import dev.parlour.server.log.LogFormat;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} for metrics, logs and {@code parlour admin}. */
public final class OperatorOptions {

    @Option(
            names = "--metrics-port",
            paramLabel = "PORT",
            converter = WholeNumber.Port.class,
            description = "Serve /metrics on this port, and not on the public one.")
    public @Nullable Integer metricsPort;

    @Option(
            names = "--metrics-bind",
            paramLabel = "ADDRESS",
            description = "Address for --metrics-port (default: ${DEFAULT-VALUE}).")
    public String metricsBind = "127.0.0.1";

    @Option(names = "--log-format", paramLabel = "FORMAT", description = "text or json (default: text).")
    public LogFormat logFormat = LogFormat.TEXT;

    @Option(
            names = "--admin-token-file",
            paramLabel = "FILE",
            description =
                    "Where the token for parlour admin is kept; made if absent (default: admin-token in the data folder, and none with --db or --memory).")
    public @Nullable Path adminTokenFile;
}
