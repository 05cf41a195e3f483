"""Measurements as tables for a reader, and as plain values for JSON."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from eggcorn.evaluation.rates import Measurement, Proposal, Rate, Rates, label, mu_for

_EXAMPLES = 5
_CONTEXT = 45


def as_lines(measurements: Sequence[Measurement], per_set: bool) -> Iterator[str]:
    for each in measurements:
        if per_set or each.proposals:
            yield from (f"{each.data}, {each.model}", "", *_set_table(each), "", *_examples(each))
    rows = [[each.data, each.model, _mu(each.shared_mu), *map(_rate, each.rates)] for each in measurements]
    yield from _table([["Data", "Model", "μ", "False alarms", "Misses", "With case swaps"], *rows], text_columns=2)


def as_values(measurement: Measurement) -> dict[str, object]:
    return {
        "data": measurement.data,
        "model": measurement.model,
        "mu": measurement.shared_mu,
        **_rates_values(measurement.rates),
        "sets": [
            {
                "members": each.members,
                "mu": mu_for(each, measurement.mu),
                **_rates_values(rates),
                "proposal": _proposal_values(measurement.proposals[each]) if measurement.proposals else None,
            }
            for each, rates in measurement.set_rates.items()
        ],
        "trade_off": [{"mu": mu, **_rates_values(rates)} for mu, rates in measurement.trade_off.items()],
        "flagged": [
            {"sentence": each.trial.sentence, "suggestion": each.correction[0], "log_ratio": each.correction[1]}
            for each in measurement.false_alarms
        ],
    }


def _set_table(measurement: Measurement) -> Iterator[str]:
    proposals = measurement.proposals
    rows = [["Set", "μ", "False alarms", "Misses", *(["Proposed μ", "False alarms", "Misses"] if proposals else [])]]
    for each, rates in measurement.set_rates.items():
        rows.append([label(each), _mu(mu_for(each, measurement.mu)), _rate(rates.false_alarms), _rate(rates.misses)])
        if proposal := proposals.get(each):
            mark = " " if proposal.enough_uses else "*"
            rows[-1] += [_mu(proposal.mu) + mark, _share(proposal.rates.false_alarms), _share(proposal.rates.misses)]
    yield from _table(rows, text_columns=1)
    if (aim := measurement.false_alarm_rate) and not all(proposal.enough_uses for proposal in proposals.values()):
        yield f"* A cautious guess: it takes {math.ceil(1 / aim) - 1:,} uses of a set to show a rate of {aim:g}."


def _examples(measurement: Measurement) -> Iterator[str]:
    if not measurement.false_alarms:
        return
    yield "The surest false alarms, which may be true errors in the text:"
    for each in measurement.false_alarms[:_EXAMPLES]:
        left, right = each.trial.query.left, each.trial.query.right
        left = left if len(left) <= _CONTEXT else "…" + left[-_CONTEXT:].split(" ", 1)[-1]
        marked = f"[{each.trial.right} → {each.correction[0]}]"
        yield f"  {left}{textwrap.shorten(marked + right, len(marked) + _CONTEXT, placeholder='…')}"
    yield ""


def _table(rows: list[list[str]], text_columns: int) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.ljust(widths[i]) if i < text_columns else cell.rjust(widths[i]) for i, cell in enumerate(row))
        yield "  ".join(cells)


def _mu(mu: float | None) -> str:
    return "own" if mu is None else f"{mu:.10g}"


def _share(rate: Rate) -> str:
    return "-" if rate.share is None else f"{rate.share:.4f}"


def _rate(rate: Rate) -> str:
    return f"{_share(rate)} of {rate.total:>6,}"


def _rates_values(rates: Rates) -> dict[str, object]:
    return {
        name: {"count": rate.cases, "of": rate.total, "rate": rate.share}
        for name, rate in zip(rates._fields, rates, strict=True)
    }


def _proposal_values(proposal: Proposal) -> dict[str, object]:
    return {"mu": proposal.mu, "enough_uses": proposal.enough_uses, **_rates_values(proposal.rates)}
