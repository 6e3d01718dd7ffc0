package dev.parlour.protocol;

import java.util.List;

/** A page of {@code /api/rooms}: the listed rooms that are waiting or playing, newest first. Pages count from 1. */
public record RoomList(List<Listing> rooms, int page, boolean more) {}
