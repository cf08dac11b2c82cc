"""The live outputs, as ipywidgets. Only a kernel loads these: a browser has no ipywidgets."""
