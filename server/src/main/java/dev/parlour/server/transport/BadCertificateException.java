package dev.parlour.server.transport;

/** A certificate or its key is unusable. The message is one line that tells the operator what to do. */
public final class BadCertificateException extends Exception {
    private static final long serialVersionUID = 1L;

    BadCertificateException(String advice) {
        super(advice);
    }
}
