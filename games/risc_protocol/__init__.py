"""The HTTP interface that RISC clients speak, as an adapter over the services. See docs/risc-protocol.md."""
