"""Every question that a lesson can ask. The engine's own play decides which answer is right."""

from gofish.engine.cards import quoted
from gofish.lessons.questions import asking, books, dealing, endings
from gofish.lessons.questions.question import Option, Question

__all__ = ["QUESTIONS", "Option", "Question", "read_question"]

QUESTIONS = {
    question.text: question
    for module in (dealing, asking, books, endings)
    for question in vars(module).values()
    if isinstance(question, Question)
}


def read_question(text: str) -> Question:
    """The question with these words."""
    if text not in QUESTIONS:
        raise ValueError(f"{quoted(text)} is not a question. Pick from:\n" + "\n".join(QUESTIONS))
    return QUESTIONS[text]
