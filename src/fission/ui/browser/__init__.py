"""The game as a static page: `static` is the page, and the rest runs on Pyodide in its worker."""
