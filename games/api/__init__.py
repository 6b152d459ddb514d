"""The match routes. Each view reads its input, calls one service or selector, and answers."""
