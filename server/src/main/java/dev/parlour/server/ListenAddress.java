package dev.parlour.server;

import java.io.IOException;

/** Where a server listens, and what the operator is told about that. */
record ListenAddress(String bind, int port, boolean tls) {

    /** Gives the URL at which the server's own machine reaches it. */
    String localUrl() {
        return url(bind.equals("0.0.0.0") || bind.equals("::") ? "127.0.0.1" : bind);
    }

    /** Says where the server listens and keeps its games, and how to play on it. */
    String greeting(String storeLocation) {
        String typed = localUrl().replace("http://", "");
        String flag = typed.equals("127.0.0.1:8080") ? "" : " --server " + typed;
        return "Parlour is listening on %s and keeps its games in %s%nTo play in a browser: %s%nTo play in a terminal: ./parlour play%s%n"
                .formatted(url(bind), storeLocation, localUrl(), flag);
    }

    /** Turns a failure to listen here into advice. */
    CannotStartException cannotListen(IOException cause) {
        String advice = String.valueOf(cause.getMessage()).contains("in use")
                ? "Port %d is in use. Stop what is using it, or choose another with --port.".formatted(port)
                : "Cannot listen on %s port %d (%s). Check --bind and --port."
                        .formatted(bind, port, cause.getMessage());
        return new CannotStartException(advice, cause);
    }

    private String url(String host) {
        return "%s://%s:%d".formatted(tls ? "https" : "http", host.contains(":") ? "[" + host + "]" : host, port);
    }
}
