"""The site as a whole: settings, routes, servers and the one error format."""

import os

# numpy would start a thread per core in every process, for matrices too small to gain from them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
