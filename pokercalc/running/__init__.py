"""What a long job needs, whatever it counts: progress, threads, a compiler and a recorder."""

from time import time

IMPORTED_AT = time()
"""When the package began to be read. A source that was saved later may not be the one running."""
