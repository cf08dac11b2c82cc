"""The referee, as the site's worker and JupyterLab both use it."""
