import pytest

from rules_index.rulebooks import Rulebooks
from tests.evaluations.ask import QUESTIONS, misses, questions


def test_phrasings_and_labels_name_passages_that_exist():
    rulebooks = Rulebooks()
    labels = {label for path in QUESTIONS.iterdir() for question in questions(path.stem) for label in question.right}
    assert (labels | set(rulebooks.phrasings)) - {passage.id for passage in rulebooks.passages} == set()


# A guard against regressions, below the evaluation's 95% target because vectors differ a little between processors.
@pytest.mark.parametrize("covered, share", [(True, 0.9), (False, 0.8)])
def test_held_out_questions_get_a_right_passage_or_rightly_none(library, covered, share):
    asked = [question for question in questions("held_out") if bool(question.right) == covered]
    assert len(misses(library, asked)) <= (1 - share) * len(asked)
