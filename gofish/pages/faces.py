"""The learners' pictures and given names, as the module that web/work/faces.js reads."""

import json

from gofish.i18n.language import languages, speaking
from gofish.render.art.animals import ANIMALS, animal_picture
from gofish.rooms.people import COLOURS, GIVEN_NAMES, face, given


def faces_script() -> str:
    names = {}
    for code in languages():
        with speaking(code):
            names[code] = [given(number)[0] for number in range(GIVEN_NAMES)]
    faces = {
        "animals": [animal_picture(animal, "COLOUR") for animal in ANIMALS],
        "colours": [*COLOURS.values()],
        "faces": [*map(face, range(GIVEN_NAMES))],
        "names": names,
    }
    return f"export default {json.dumps(faces, separators=(',', ':'))};"
