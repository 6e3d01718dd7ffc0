package dev.parlour.plugin;

/** A folder of plugins that cannot be used. The message is one line that names the file and the fault. */
public final class BadPluginException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadPluginException(String fault) {
        super(fault.replaceAll("[\\s\\p{Cntrl}]+", " "));
    }
}
