import gc
import sys

import pytest
from PySide6.QtGui import QKeySequence

from romi_qt.language import use_language


def names(keys):
    return [QKeySequence(each).toString(QKeySequence.SequenceFormat.NativeText) for each in keys.split()]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS shows keys as symbols")
def test_turkish_names_the_keys_as_keyboards_do_and_keeps_the_rest_of_qts_words(qapp):
    use_language("tr")
    try:
        gc.collect()
        assert names("Ctrl+Shift+Z Alt+Return Del") == ["Ctrl+Shift+Z", "Alt+Enter", "Delete"]
        assert names("Ctrl+Backspace Esc Home PgDown") == ["Ctrl+Backspace", "Esc", "Home", "Page Down"]
        assert names("Space Ctrl+Left") == ["Boşluk", "Ctrl+Sol"]
        assert qapp.translate("QPlatformTheme", "Cancel") == "İptal"
    finally:
        use_language("en")
    assert names("Ctrl+Return Del Space") == ["Ctrl+Return", "Del", "Space"]
