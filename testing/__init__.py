"""What tests and benchmarks share: real servers, a throwaway PostgreSQL, and a browser."""
