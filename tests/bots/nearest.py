#!/usr/bin/env python3
"""Heads straight for the nearest nut, and so gets stuck at the first wall."""
import sys

for line in sys.stdin:
    word, *rest = line.split()
    if word == "turn":
        nuts: list[tuple[int, int]] = []
    elif word == "you":
        x, y = int(rest[0]), int(rest[1])
    elif word == "nut":
        nuts.append((int(rest[0]) - x, int(rest[1]) - y))
    elif word == "go":
        dx, dy = min(nuts, key=lambda nut: abs(nut[0]) + abs(nut[1]))
        if dx != 0:
            print("right" if dx > 0 else "left", flush=True)
        else:
            print("down" if dy > 0 else "up", flush=True)
