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
from chalkmark.reflection.reading.cues import CUES, features
from chalkmark.reflection.reading.local import CLASSES, WEIGHTS
from tools.reflection_reader.labelled import labelled_replies

EXAMPLES = Path(__file__).with_name("examples.txt")

# A larger scale is a weaker penalty. These are for a word, a kind of wording, and two kinds.
_SCALES, _MEANING_SCALE = (0.7, 1.5, 0.7), 4.0


def fingerprint() -> str:
    return hashlib.sha256(
        (CUES.read_text("utf-8") + EXAMPLES.read_text("utf-8")).encode()
    ).hexdigest()


def main() -> None:
    examples = labelled_replies(EXAMPLES)
    embedder = local_embedder() or sys.exit("The embedding model could not be loaded.")
    found = list(map(features, examples))
    names = sorted(name for name, uses in Counter(n for f in found for n in f).items() if uses > 1)
    present = np.array([[name in each for name in names] for each in found], float)
    stored = {"features": np.array(names), "fingerprint": np.array(fingerprint())}
    meanings = {"full": embedder.embed(list(examples)), "words": np.empty((len(found), 0))}
    for prefix, meaning in meanings.items():
        scales = [_SCALES[name.count("<")] for name in names] + [_MEANING_SCALE] * meaning.shape[1]
        inputs = sparse.csr_array(np.hstack([present, meaning]) * scales)
        columns = [
            _fit(f"{prefix} {field}", inputs, [getattr(each, field) for each in examples.values()])
            for field in CLASSES
        ]
        weights = np.vstack(columns).T
        scaled = (weights[:-1] * np.array(scales)[:, None]).astype(np.float16)
        stored[f"{prefix}_by_feature"] = scaled[: len(names)]
        stored[f"{prefix}_by_meaning"] = scaled[len(names) :]
        stored[f"{prefix}_bias"] = weights[-1]
    np.savez_compressed(WEIGHTS, **stored)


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
