"""sacreBLEU's default BLEU and chrF of {outputs, references}, with bootstrap intervals."""

import json
import sys

from sacrebleu.metrics import BLEU, CHRF

question = json.load(sys.stdin)
answer: dict[str, float] = {}
for name, metric in (("bleu", BLEU(force=True)), ("chrf", CHRF())):
    score = metric.corpus_score(question["outputs"], [question["references"]], n_bootstrap=500)
    answer |= {name: score.score, f"{name}Error": float(score._ci)}
json.dump(answer, sys.stdout)
