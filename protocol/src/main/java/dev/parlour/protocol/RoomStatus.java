package dev.parlour.protocol;

/** Where a room is in its life. */
public enum RoomStatus {
    WAITING,
    PLAYING,
    OVER
}
