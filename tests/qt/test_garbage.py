import gc
import threading
import weakref

from PySide6.QtCore import QObject

from romi_qt.startup.garbage import collect_on_this_thread


def test_a_busy_thread_leaves_qt_objects_for_the_window_to_destroy(qapp, qtbot):
    timer, destroyers, kept = collect_on_this_thread(qapp), [], []
    try:
        forgotten = QObject()
        forgotten.itself = forgotten
        weakref.finalize(forgotten, lambda: destroyers.append(threading.current_thread()))
        del forgotten
        busy = threading.Thread(target=lambda: kept.extend([number] for number in range(50_000)))
        busy.start()
        busy.join()
        qtbot.waitUntil(lambda: bool(destroyers), timeout=20_000)
        assert destroyers == [threading.main_thread()]
    finally:
        timer.stop()
        gc.enable()
