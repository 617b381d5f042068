"""Turns XML into the values that JSON would hold, so that its tables are found in the same way."""

from collections import Counter
from pathlib import Path
from typing import Any

from lxml import etree

from .json_tables import OWN_TEXT
from .model import Unreadable


def xml_value(path: Path) -> Any:
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, resolve_entities="internal")
    try:
        with path.open("rb") as file:
            root = etree.parse(file, parser).getroot()
    except etree.XMLSyntaxError as error:
        raise Unreadable(f"The file is not valid XML ({error.msg}).") from None
    # What repeats in one place is a list everywhere, even where it has one item.
    lists = {
        (parent.tag, name)
        for parent in root.iter()
        for name, count in Counter(map(_name, parent)).items()
        if count > 1
    }
    return _value(root, lists)


def _value(element: Any, lists: set[tuple[str, str]]) -> Any:
    fields: dict[str, Any] = {
        _local(name): value for name, value in element.items() if "XMLSchema-instance" not in name
    }
    if _is_named_field(element):
        del fields["name"]
    text = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
    if text and (len(element) or not fields):
        return "".join(element.itertext()).strip()  # prose, perhaps with markup inside
    children: dict[str, Any] = {}
    for child in element:
        name, value = _name(child), _value(child, lists)
        if (element.tag, name) in lists:
            children.setdefault(name, []).append(value)
        else:
            children[name] = value
    if text:
        children[OWN_TEXT] = text
    fields = {f"@{name}" if name in children else name: value for name, value in fields.items()}
    return fields | children or None


def _name(element: Any) -> str:
    return str(element.get("name")) if _is_named_field(element) else _local(element.tag)


def _is_named_field(element: Any) -> bool:
    """As in <field name="Year">1960</field>, which database dumps write."""
    return _local(element.tag).lower() in ("field", "column") and "name" in element.attrib


def _local(name: str) -> str:
    return name.rpartition("}")[2]
