"""Writes the reader's weights, and prints cross-validated figures."""

import hashlib
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from chalkmark.core.embeddings import local_embedder
from chalkmark.reflection.reading.cues import CUES, features, outcome_features
from chalkmark.reflection.reading.local import CLASSES, OUTCOME_WEIGHTS, WEIGHTS
from tools.reflection_reader.labelled import headed_replies, labelled_replies

EXAMPLES = Path(__file__).with_name("examples.txt")
OUTCOMES = Path(__file__).with_name("follow_through.txt")

# A larger scale is a weaker penalty. These are for a word, a kind of wording, and two kinds.
_SCALES, _MEANING_SCALE = (0.7, 1.5, 0.7), 4.0


def fingerprint() -> str:
    sources = "".join(path.read_text("utf-8") for path in (CUES, EXAMPLES, OUTCOMES))
    return hashlib.sha256(sources.encode()).hexdigest()


def main() -> None:
    examples, outcomes = labelled_replies(EXAMPLES), headed_replies(OUTCOMES)
    labels = {field: [getattr(each, field) for each in examples.values()] for field in CLASSES}
    _write(WEIGHTS, {text: features(text) for text in examples}, labels)
    found = {text: outcome_features(text) for text in outcomes}
    _write(OUTCOME_WEIGHTS, found, {"follow-through": list(outcomes.values())})


def _write(path: Path, found: dict[str, set[str]], labels: dict[str, list[object]]) -> None:
    embedder = local_embedder() or sys.exit("The embedding model could not be loaded.")
    uses = Counter(name for each in found.values() for name in each)
    names = sorted(name for name, count in uses.items() if count > 1)
    present = np.array([[name in each for name in names] for each in found.values()], float)
    stored = {"features": np.array(names), "fingerprint": np.array(fingerprint())}
    meanings = {"full": embedder.embed(list(found)), "words": np.empty((len(found), 0))}
    for prefix, meaning in meanings.items():
        scales = [_SCALES[name.count("<")] for name in names] + [_MEANING_SCALE] * meaning.shape[1]
        inputs = sparse.csr_array(np.hstack([present, meaning]) * scales)
        weights = np.vstack([_fit(f"{prefix} {k}", inputs, each) for k, each in labels.items()]).T
        scaled = (weights[:-1] * np.array(scales)[:, None]).astype(np.float16)
        stored[f"{prefix}_by_feature"] = scaled[: len(names)]
        stored[f"{prefix}_by_meaning"] = scaled[len(names) :]
        stored[f"{prefix}_bias"] = weights[-1]
    np.savez_compressed(path, **stored)


def _fit(name: str, inputs: sparse.csr_array, labels: list[object]) -> NDArray[np.float64]:
    """A row for each class, in sorted order, that ends with its bias."""
    model, classes = LogisticRegression(max_iter=1000, class_weight="balanced"), np.array(labels)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    unseen = cross_val_predict(model, inputs, classes, cv=folds)
    print(
        f"{name}: {np.mean(unseen == classes):.0%}, kappa {cohen_kappa_score(unseen, classes):.2f}"
    )
    model.fit(inputs, classes)
    rows = np.column_stack([model.coef_, model.intercept_])
    return np.vstack([np.zeros_like(rows), rows]) if len(rows) == 1 else rows


if __name__ == "__main__":
    main()
