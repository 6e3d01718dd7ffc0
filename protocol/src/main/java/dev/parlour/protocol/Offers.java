package dev.parlour.protocol;

import java.util.List;

/** The seats that have asked for a draw, and for a rematch. */
public record Offers(List<Integer> draw, List<Integer> rematch) {}
