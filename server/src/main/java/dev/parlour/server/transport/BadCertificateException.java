package dev.parlour.server.transport;

/** What is wrong with a certificate or its key, in one line that tells the operator what to do. */
public final class BadCertificateException extends Exception {
    private static final long serialVersionUID = 1L;

    BadCertificateException(String advice) {
        super(advice);
    }
}
