"""Real play over HTTP beside boardgame.io: `python -m benchmarks.speed`. See docs/performance.md."""
