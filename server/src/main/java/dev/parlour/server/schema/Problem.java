package dev.parlour.server.schema;

/**
 * The body of an HTTP error.
 *
 * @param code for programs
 * @param message for people
 */
public record Problem(String code, String message) {}
