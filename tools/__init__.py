"""The project's own tools: the benchmark, the soak, and what generates the docs and examples."""
