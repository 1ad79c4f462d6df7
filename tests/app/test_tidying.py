import gc
import weakref

from gofish.hosts.app.kernels.memory import MemoryTrimmer, give_memory_back


def test_the_app_tidies_once_after_it_has_stood_empty():
    tidied, time = [], 0
    trimmer = MemoryTrimmer(lambda: tidied.append(time), lambda: time)
    for time, pages in [(100, 0), (110, 3), (150, 0), (160, 1), (220, 0), (230, 0), (900, 0)]:  # noqa: B007
        trimmer.notice(pages)
    assert tidied == [230]


def test_tidying_frees_cycles():
    class Connection:
        pass

    gc.disable()
    try:
        connection = Connection()
        connection.handler = connection
        gone = weakref.ref(connection)
        del connection
        give_memory_back()
        assert gone() is None
    finally:
        gc.enable()
