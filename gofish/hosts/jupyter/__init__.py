"""JupyterLab, and any other notebook: the anywidget adapter and the extension."""
