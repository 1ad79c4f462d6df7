"""The course as a folder of static files, and the worker that runs it in a browser."""
