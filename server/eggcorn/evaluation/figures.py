"""Draws the paper's Figure 2 (rates per set) and Figure 3 (the trade-off over μ). Needs the `plots` extra."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from eggcorn.evaluation.rates import Measurement, Rate, label

_ALARM_COLOUR, _MISS_COLOUR, _PLAIN_COLOUR = "#0072b2", "#d55e00", "#bbbbbb"
_MOST_SETS_DRAWN = 100


def draw_sets(measurement: Measurement, path: Path) -> None:
    all_rates = measurement.set_rates
    most_used = sorted(all_rates, key=lambda each: -all_rates[each].false_alarms.total)[:_MOST_SETS_DRAWN]
    sets = sorted(most_used, key=lambda each: all_rates[each].misses.share or 0)
    figure = Figure(figsize=(9, 1.8 + 0.19 * len(sets)), layout="constrained")
    alarms, misses = figure.subplots(1, 2, sharey=True)
    overall = measurement.rates
    _bars(alarms, "False alarms", [all_rates[s].false_alarms for s in sets], overall.false_alarms, _ALARM_COLOUR)
    _bars(misses, "Misses", [all_rates[s].misses for s in sets], overall.misses, _MISS_COLOUR)
    labels = [f"{label(each)} ({all_rates[each].false_alarms.total:,})" for each in sets]
    alarms.set_yticks(range(len(sets)), labels, fontsize=9, parse_math=False)
    alarms.set_ylim(-0.7, len(sets) - 0.3)
    alarms.set_ylabel("Set (uses)" if len(sets) == len(all_rates) else f"The {len(sets)} most used sets (uses)")
    mu = f"μ = {measurement.shared_mu:g}" if measurement.shared_mu else "each set's own μ"
    _save(figure, f"Rates per set at {mu}", measurement, path)


def draw_trade_off(measurement: Measurement, path: Path) -> None:
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    curve = {mu: rates for mu, rates in measurement.trade_off.items() if mu <= max(1000, measurement.shared_mu or 0)}
    for name, rates, colour, style in (
        ("Misses", [each.misses for each in curve.values()], _MISS_COLOUR, "o-"),
        ("False alarms", [each.false_alarms for each in curve.values()], _ALARM_COLOUR, "s-"),
    ):
        axes.plot(list(curve), [rate.share or 0 for rate in rates], style, color=colour, label=name, markersize=4)
    if mu := measurement.shared_mu:
        axes.axvline(mu, color="grey", linestyle="--", linewidth=1, label=f"μ = {mu:g}")
    axes.set(xscale="log", xlabel="μ: how many times as likely another member must be", ylim=(0, None))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend()
    _save(figure, "The trade-off over μ", measurement, path)


def _bars(axes: Axes, title: str, rates: Sequence[Rate], overall: Rate, colour: str) -> None:
    shares, average = [rate.share or 0 for rate in rates], overall.share or 0
    axes.barh(range(len(shares)), shares, color=[colour if share > average else _PLAIN_COLOUR for share in shares])
    axes.axvline(average, color="black", linestyle="--", linewidth=1)
    axes.set_title(f"{title} (dashed: overall, {average:.1%})", fontsize=10)
    axes.set_xlim(0, max(0.01, *shares) * 1.05)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.locator_params(axis="x", nbins=5)
    axes.set_axisbelow(True)


def _save(figure: Figure, title: str, measurement: Measurement, path: Path) -> None:
    figure.suptitle(f"{title}\n{measurement.data}, {measurement.model}", parse_math=False)
    figure.savefig(path, dpi=130)
