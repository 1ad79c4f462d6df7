"""The words of a class list that name nobody: its headings, and a gradebook's own rows."""

import re

from gofish.i18n.spellings import plain

_WHOSE = (
    r"(?:(?:pupil|student|child|learner)s?'?s? )?(?:(?:legal|official|preferred) )?",
    r"(?: (?:legal(?:es)?|del(?: la)? (?:alumn[oa]|estudiante)))?",
)
_FIRST = r"(?:first|given|fore|preferred|christian) ?names?|first|(?:primer )?nombres?(?: de pila)?"
_LAST = r"(?:last|family|sur) ?names?|last|(?:primer )?apellidos?(?: ?1| paterno)?"
_AND = r" ?(?:,|/|&|\by\b|\band\b)? ?"
_HEADINGS = {
    "first": _FIRST,
    "last": _LAST,
    "second last": r"segundo apellido|apellido(?: ?2| materno)",
    "whole": r"(?:full |display )?names?(?: of (?:pupil|student|child))?|pupils?|students?|child"
    r"|learner|estudiantes?|alumn(?:[oa]s?|o/a|ado)|nombre completo"
    rf"|(?:{_LAST}){_AND}(?:{_FIRST}|name)|(?:{_FIRST}|name){_AND}(?:{_LAST})",
}
# A row is the gradebook's if it has one of these words, and any others are among the lesser ones.
_SUMS = re.compile(
    r"\b(?:averages?|avg|mean|median|totals?|count|points?|pts|scores?|marks|dates?|possible|out of"
    r"|maximum|minimum|highest|lowest|weight(?:ing)?|deviation|(?:max|min) (?:mark|grade)"
    r"|promedios?|media|mediana|puntos|puntaje|puntuacion|fechas?|desviacion|(?:max|min)ima"
    r")\b"
)
_LESSER = re.compile(
    r"class|group|overall|grand|due|max|min|mark|grade|standard|available|of|the|number|students"
    r"|pupils|del?|la|clase|grupo|curso|general|posibles|entrega|nota|alumnos|estudiantes|maximo"
)
_STAND_IN = re.compile(
    r"test student|student test|(?:de )?prueba (?:alumno|estudiante)"
    r"|(?:alumno|estudiante) de prueba|number of (?:students|pupils)"
)


def heading_kind(cell: str) -> str:
    """Which part of a name it heads: "first", "last", "second last", "whole", or else ""."""
    words = re.sub(r"\((?:e?s|a)\)", "", plain(cell)).replace("’", "'")
    words = re.sub(r"(?<=name) ?\([^)]*\)$", "", words)  # Name (Last, First)
    words = re.sub(r"[_.-]", " ", words).strip(" :*#")
    before, after = _WHOSE
    kinds = (k for k, one in _HEADINGS.items() if re.fullmatch(f"{before}(?:{one}){after}", words))
    return next(kinds, "")


def is_no_pupil(name: str) -> bool:
    """As "Points Possible", "Class average" and "Student, Test" are, but not Max or Mark."""
    words = " ".join(re.findall(r"[^\W\d_]+", plain(name)))
    rest, sums = _SUMS.subn(" ", words)
    is_sum = sums > 0 and all(map(_LESSER.fullmatch, rest.split()))
    return is_sum or bool(_STAND_IN.fullmatch(words))
