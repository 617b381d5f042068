"""The words that stand beside amounts of money: currency codes, and DR or CR."""

import re

import pandas as pd

from .notes import quoted

# ISO 4217, less the codes that numbers.CURRENCY has, and a few local abbreviations.
_CODES = """
AED AFN ANG AOA ARS AWG AZN BBD BDT BGN BHD BIF BMD BND BSD BTN BWP BYN BZD CDF CLP CNH COP CVE DJF
DOP DZD EGP ERN ETB FJD FKP GHS GIP GMD GNF GTQ GYD HKD HNL HRK HTG IDR ILS IQD IRR ISK JMD JOD KES
KGS KHR KMF KPW KWD KYD KZT LAK LBP LKR LRD LSL LYD MDL MGA MKD MMK MNT MRU MUR MVR MWK MYR MZN NAD
NGN NIO NPR OMR PAB PGK PKR PYG QAR RON RSD RWF SAR SBD SCR SDG SGD SHP SLE SLL SRD SSP STN SYP SZL
THB TJS TMT TND TRY TTD TWD TZS UAH UGX UYU UZS VED VES VND VUV WST XAF XCD XCG XOF XPF YER ZMW ZWG
ZWL KSh Ksh lei
"""
_ALSO_WORDS = "ALL AMD BAM BOB CRC CUP GEL MAD MOP PEN PHP SOS SVC TOP R RM TL Tk"  # as in "TOP 10"
_ALL_CODES = {*_CODES.split(), *_ALSO_WORDS.split()}
_CODE = r"(?<![A-Za-z])[A-Za-z]{1,3}(?![A-Za-z$])"
_SIDE = r"(?i:\s*\(?(dr|db|cr)\.?\)?)$"
_HAS_CENTS = "[0-9][.,][0-9]{2}"
ANY_CURRENCY = "¤"


class NotMoney(Exception):
    """The words leave the amounts unclear. The message says why."""


def bare_amount(cell: str) -> str:
    """The cell without DR or CR, and with a sign in place of its currency code."""
    if re.search(_HAS_CENTS, cell):
        return _with_sign(re.sub(_SIDE, "", cell))
    if " " not in cell or not set(cell.split()).isdisjoint(_ALSO_WORDS.split()):
        return cell  # more likely an identifier, such as "KES01"
    return _with_sign(re.sub(_SIDE, "", cell))


def without_code(cells: pd.Series) -> tuple[pd.Series, str]:
    """The cells with a sign in place of their currency code, and that code."""
    shapes = cells.str.replace("[0-9]+", "0", regex=True).unique()
    codes = {word for shape in shapes for word in re.findall(_CODE, shape)} & _ALL_CODES
    if len(codes) > 1:
        raise NotMoney(f"the values are in different units ({quoted(sorted(codes))})")
    return (cells.map(_with_sign), *codes) if codes else (cells, ANY_CURRENCY)


def without_sides(cells: pd.Series) -> tuple[pd.Series, pd.Series | int, list[str]]:
    """The cells without DR or CR, the factor that gives each its sign, and a remark."""
    if not cells.str.contains("(?i:dr|db|cr)").any():
        return cells, 1, []
    sides = cells.str.extract(f"[^A-Za-z]{_SIDE}")[0].str.lower()
    bare = cells.mask(sides.notna(), cells.str.replace(_SIDE, "", regex=True))
    debits, credits = sides.isin(["dr", "db"]), sides.isin(["cr"])
    if debits.any():
        return bare, 1 - 2 * debits, ["read debits (DR) as negative, and credits as positive."]
    if not credits.any():
        return cells, 1, []
    if not cells[credits].str.contains(_HAS_CENTS).all():
        raise NotMoney('"Cr" may stand for a credit or for crore')
    if credits.all():
        return bare, 1, ['read as numbers, without the "CR".']
    return bare, 1 - 2 * credits, ["read credits (CR) as negative, and the others as positive."]


def _with_sign(cell: str) -> str:
    return re.sub(_CODE, lambda word: ANY_CURRENCY if word[0] in _ALL_CODES else word[0], cell)
