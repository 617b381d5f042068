"""Tells apart the encodings that came before Unicode."""


def likeliest_encoding(evidence: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(evidence, cp_isolation=["cp1252", "cp1251", "gb18030", "cp932"]).best()
    return best.encoding if best else "cp1252"
