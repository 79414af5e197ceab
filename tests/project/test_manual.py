"""Checks that the links, commands and settings in the documentation are valid."""

import re
import shlex

import pytest
import yaml
from snakemake.cli import get_argument_parser
from typer.main import get_command

from counterspeech.cli.app import app
from counterspeech.core.settings import load_settings
from tests.support.studies import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def list_anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def list_code_blocks(page, language):
    matches = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"))
    return [text for block_language, text in matches if block_language == language]


def test_links_resolve_to_existing_files_and_anchors(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in list_anchors(target), f"{name}#{anchor}"


def test_documented_commands_use_existing_options(page):
    for line in re.findall(r"(?m)(?:^|\| )counterspeech (.*)", "".join(list_code_blocks(page, ""))):
        name, *arguments = shlex.split(line, comments=True)
        if name == "run":
            options = get_argument_parser()._option_string_actions
            assert {word for word in arguments if word.startswith("-")} <= options.keys()
        else:
            get_command(app).commands[name].make_context(name, arguments)


def test_yaml_examples_load_as_settings(page):
    for text in list_code_blocks(page, "yaml"):
        load_settings(yaml.safe_load(text))
