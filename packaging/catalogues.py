"""Bring each language's gettext catalogue into line with the source: `python packaging/catalogues.py`.

New texts appear in `romi.po` with an empty translation. Fill them in, and run this again to compile them.
"""

from pathlib import Path

from babel.messages import Catalog, extract, frontend, mofile, pofile

from romi_engine.core.translation import LANGUAGES
from romi_resources import FOLDER

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ["tr:1,1t", "tr:1,2c,2t", "later", "plural:1,2", "worded:3", "for_players:2"]
"""The calls whose arguments are texts, as `xgettext --keyword` takes them."""


def path_of(language: str) -> Path:
    return FOLDER / "translations" / language / "LC_MESSAGES" / "romi.po"


def texts_in_source() -> Catalog:
    texts, keywords = Catalog(project="Romi"), frontend.parse_keywords(KEYWORDS)
    for folder in "engine", "romi_qt":
        for *_, text, _, note in extract.extract_from_dir(ROOT / folder, keywords=keywords):
            texts.add(text, context=note)
    return texts


def read(language: str) -> Catalog:
    if not path_of(language).exists():
        return Catalog(language, project="Romi", header_comment="", fuzzy=False)
    with path_of(language).open("rb") as file:
        return pofile.read_po(file, language)


def main() -> None:
    texts = texts_in_source()
    for language in list(LANGUAGES)[1:]:
        catalogue, path = read(language), path_of(language)
        catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as source, path.with_suffix(".mo").open("wb") as compiled:
            pofile.write_po(source, catalogue, width=110, sort_output=True, ignore_obsolete=True)
            mofile.write_mo(compiled, catalogue)
        missing = sum(not all(text.string if text.pluralizable else [text.string]) for text in catalogue)
        print(f"{language}: {len(catalogue)} texts, {missing} to translate")


if __name__ == "__main__":
    main()
