"""links.py FOLDER: checks that each link in a manual leads to a file, and to a heading in it."""

import re
import sys
from pathlib import Path


def prose(page: Path) -> str:
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_alive(page: Path, link: str) -> bool:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


folder = Path(sys.argv[1])
pages = [folder / "README.md", *folder.glob("CHANGELOG.md"), *folder.glob("docs/**/*.md")]
links = [(page, link) for page in pages for link in re.findall(r"\]\(([^):]+)\)", prose(page))]
dead = [f"{page} has a dead link: {link}" for page, link in links if not is_alive(page, link)]
if dead or not links:
    sys.exit("\n".join(dead) or "The manual has no links at all.")
