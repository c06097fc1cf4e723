"""Writes a catalogue in which each English string is bracketed and a fifth longer.

Usage: make_pseudo.py CATALOGUE.po FOLDER. It is filed under Danish, so that the app will load it.
"""

import sys
from pathlib import Path

import polib


def stretch(text):
    if sum(character.isalpha() for character in text) < 2:
        return text
    return f"⟦{text}{' ~' * (len(text) // 10)}⟧"


catalogue = polib.pofile(sys.argv[1])
for entry in catalogue:
    if entry.msgid_plural:
        entry.msgstr_plural = {0: stretch(entry.msgid), 1: stretch(entry.msgid_plural)}
    else:
        entry.msgstr = stretch(entry.msgid)
folder = Path(sys.argv[2], "da", "LC_MESSAGES")
folder.mkdir(parents=True, exist_ok=True)
catalogue.save_as_mofile(str(folder / "daldos.mo"))
