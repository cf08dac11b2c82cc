"""An owner's cards, entered one at a time. The same code runs in JupyterLab and in a browser."""
