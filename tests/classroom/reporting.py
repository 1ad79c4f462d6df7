"""What a pupil's page tells the class about a step."""


def report(number, page, step, load="one", **changes):
    nothing = {"done": False, "helped": False, "slipped": False, "marks": [], "topics": []}
    return {"load": load, "number": number, "page": page, "step": step} | nothing | changes
