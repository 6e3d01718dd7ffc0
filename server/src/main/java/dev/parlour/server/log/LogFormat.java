package dev.parlour.server.log;

/** How the log is written. */
public enum LogFormat {
    TEXT,
    JSON
}
