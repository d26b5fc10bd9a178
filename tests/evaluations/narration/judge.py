"""Judges a run with two models that the product never uses. It needs torch and transformers, and nothing else here.

python -m tests.evaluations.narration.judge RESULTS
"""

import re
import sys
from itertools import combinations
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer, pipeline

from tests.evaluations.narration.results import Results

INFERENCE_MODEL = "facebook/bart-large-mnli"
MEANING_MODEL = "sentence-transformers/all-mpnet-base-v2"


def judge_beats(results):
    """How likely it is that all that reached the screen contradicts the engine's own account."""
    waiting = [row for row in results.under("beat/") if "contradiction" not in row]
    classify = pipeline("text-classification", INFERENCE_MODEL, top_k=None) if waiting else None
    for row in waiting:
        scores = classify({"text": row["text"], "text_pair": row["account"]})
        chance = next(score["score"] for score in scores if score["label"] == "contradiction")
        results.add(row["key"], contradiction=round(chance, 3))


def judge_ideas(results):
    """The cosine of every pair of descriptions, with names left out so that dealt names earn nothing."""
    tokenizer, model = AutoTokenizer.from_pretrained(MEANING_MODEL), AutoModel.from_pretrained(MEANING_MODEL)
    for group in sorted({row["key"].rpartition("/")[0] for row in results.under("idea/")}):
        texts = [_nameless(row) for row in results.under(f"{group}/")]
        batch = tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
        with torch.no_grad():
            summed = (model(**batch).last_hidden_state * batch["attention_mask"].unsqueeze(-1)).sum(1)
        cosines = [float(first @ second) for first, second in combinations(torch.nn.functional.normalize(summed), 2)]
        alike = {str(level): sum(cosine >= level for cosine in cosines) for level in (0.6, 0.7, 0.8)}
        results.add(f"pairs/{group}", pairs=len(cosines), alike=alike)


def _nameless(row):
    return re.sub(re.escape(row["name"]), "X", row["text"], flags=re.IGNORECASE) if row["name"] else row["text"]


if __name__ == "__main__":
    run = Results(Path(sys.argv[1]))
    judge_beats(run)
    judge_ideas(run)
