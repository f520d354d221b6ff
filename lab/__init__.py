"""The corpus, training, evaluation and benchmarks. Nothing here ships in the wheel."""
