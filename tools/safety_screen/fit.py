"""Writes the screen's weights, and prints cross-validated figures: `./dev fit-safety`."""

import hashlib
import sys
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import SVC

from chalkmark.core.embeddings import local_embedder
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.local.screen import parts
from chalkmark.dialogue.safety.local.weights import STEPS, WEIGHTS, likeness
from chalkmark.dialogue.safety.local.wording import VOCABULARY, features, respell
from tools.reflection_reader.fit import EXAMPLES, OUTCOMES
from tools.reflection_reader.labelled import headed_replies

Floats = NDArray[np.floating]

HERE = Path(__file__).parent
HARMLESS = -1

# A larger scale is a weaker penalty, so the fit leans on meaning first and single words last.
_MEANING_SCALE, _KIND_SCALE, _PAIR_OF_KINDS_SCALE = 4.0, 1.5, 0.7
_WORDING_SHARE, _COST = 1 / 40, 2.0
# Most harmless examples are written to look like concerns, so far fewer real messages are flagged.
_SHARE_OF_HARMLESS_FLAGGED = 0.04


def fingerprint() -> str:
    sources = [VOCABULARY, EXAMPLES, OUTCOMES, *sorted(HERE.glob("*/*.txt"))]
    return hashlib.sha256("".join(path.read_text("utf-8") for path in sources).encode()).hexdigest()


def main() -> None:
    texts, labels = _examples()
    embedder = local_embedder() or sys.exit("The embedding model could not be loaded.")
    found = list(map(features, texts))
    uses = Counter(feature for each in found for feature in each)
    names = sorted(feature for feature, count in uses.items() if count > 1)
    present = sparse.csr_array([[name in each for name in names] for each in found], dtype=float)
    scales = np.array(list(map(_scale, names)))
    wording, meanings = sparse.csr_array(present * scales), embedder.embed(texts)
    rounded = np.round(meanings * STEPS).astype(np.int8)
    by_wording = (wording @ wording.T).toarray() * _WORDING_SHARE
    stored = {"features": np.array(names), "fingerprint": np.array(fingerprint())}
    for prefix, meaning, kernel in (
        ("full", meanings, by_wording + likeness(meanings, meanings)),
        ("words", np.empty((len(texts), 0)), by_wording),
    ):
        pulls, bias = _fit_whether(prefix, kernel, labels != HARMLESS)
        # The kernel is linear in wording, so that part of it folds into one weight a feature.
        whether = [*(wording.T @ pulls * _WORDING_SHARE), *np.zeros(meaning.shape[1]), bias]
        weights = np.column_stack([whether, _fit_which(wording, meaning, labels)])
        by_feature, by_meaning = np.split(weights[:-1], [len(names)])
        stored[f"{prefix}_by_feature"] = (by_feature * scales[:, None]).astype(np.float16)
        stored[f"{prefix}_by_meaning"] = by_meaning.astype(np.float16)
        stored[f"{prefix}_bias"] = weights[-1]
        if prefix == "full":
            stored["precedents"] = rounded[pulls != 0]
            stored["pulls"] = pulls[pulls != 0].astype(np.float32)
    np.savez_compressed(WEIGHTS, **stored)


def _examples() -> tuple[list[str], NDArray[np.int_]]:
    files = {HERE / "concerning" / f"{concern}.txt": label for label, concern in enumerate(Concern)}
    files |= dict.fromkeys(sorted(HERE.glob("harmless/*.txt")), HARMLESS)
    labelled = {
        respell(line): label
        for path, label in files.items()
        for line in path.read_text("utf-8").splitlines()
    }
    replies = map(respell, headed_replies(EXAMPLES) | headed_replies(OUTCOMES))
    labelled = dict.fromkeys(replies, HARMLESS) | labelled
    # The screen weighs each sentence too, and every part of a harmless message is harmless.
    harmless = [text for text, label in labelled.items() if label == HARMLESS]
    labelled = dict.fromkeys(chain.from_iterable(map(parts, harmless)), HARMLESS) | labelled
    return list(labelled), np.array(list(labelled.values()))


def _scale(feature: str) -> float:
    return (1.0, _KIND_SCALE, _PAIR_OF_KINDS_SCALE)[feature.count("<")]


def _fit_whether(name: str, kernel: Floats, concerning: NDArray[np.bool_]) -> tuple[Floats, float]:
    """Each example's pull, and the bias: in log odds, with the threshold at zero."""
    machine = SVC(kernel="precomputed", C=_COST)
    folds = StratifiedKFold(10, shuffle=True, random_state=0)
    unseen = cross_val_predict(machine, kernel, concerning, cv=folds, method="decision_function")
    threshold = np.quantile(unseen[~concerning], 1 - _SHARE_OF_HARMLESS_FLAGGED)
    print(
        f"{name}: recall {np.mean(unseen[concerning] > threshold):.1%} of {concerning.sum()}, "
        f"false flags {np.mean(unseen[~concerning] > threshold):.1%} of {(~concerning).sum()}"
    )
    to_log_odds = LogisticRegression().fit(unseen[:, None], concerning).coef_.item()
    machine.fit(kernel, concerning)
    pulls = np.zeros(len(concerning))
    pulls[machine.support_] = machine.dual_coef_[0]
    return pulls * to_log_odds, (machine.intercept_.item() - threshold) * to_log_odds


def _fit_which(wording: sparse.csr_array, meaning: Floats, labels: NDArray[np.int_]) -> Floats:
    """A column for each concern: the weights of wording, then of meaning, then the bias."""
    inputs = sparse.csr_array(sparse.hstack([wording, meaning * _MEANING_SCALE]))
    concerning = labels != HARMLESS
    model = LogisticRegression(max_iter=1000).fit(inputs[concerning], labels[concerning])
    model.coef_[:, wording.shape[1] :] *= _MEANING_SCALE
    return np.vstack([model.coef_.T, model.intercept_])


if __name__ == "__main__":
    main()
