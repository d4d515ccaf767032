"""What runs in the reader's browser: this Python, under Pyodide, and the scripts in `static`."""
