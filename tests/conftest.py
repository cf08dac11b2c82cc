import gc


def pytest_collection_finish():
    # The tests keep whole games and pages, which Python would search for garbage again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """The longest test starts first, or the other workers would end up waiting for it."""
    items.sort(key=lambda item: item.path.name != "test_installed.py")
