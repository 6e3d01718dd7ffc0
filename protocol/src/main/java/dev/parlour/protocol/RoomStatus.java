package dev.parlour.protocol;

/** Whether a room's game has yet to start, is running or has ended. */
public enum RoomStatus {
    WAITING,
    PLAYING,
    OVER
}
