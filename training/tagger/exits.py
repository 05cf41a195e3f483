"""Fits the early exits: small networks that guess the tagger's odds from its lower layers (DeeBERT: Xin et al. 2020).

A sentence leaves the model at the first exit that doubts none of its words. `eggcorn.model.exits` reads the result.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoTokenizer

from eggcorn.model.digests import file_digest
from eggcorn.model.tags import Tag
from training.tagger.batches import Batcher
from training.tagger.cases import clean_texts, injected_texts, real_texts
from training.tagger.examples import Example
from training.tagger.network import Tagger
from training.tagger.recipe import Recipe, Run
from training.tagger.sampling import Sampler

_LOST = {3: 0.004, 4: 0.003, 5: 0.001}
"""An exit stands after each of these layers. It may let go this share of the sentences in which the tagger sees an
error. The last exit saves least, so it may lose least."""
_LAYERS = tuple(_LOST)
_HIDDEN, _CONTEXT = 128, 64
_SEEN = 0.0
"""The log odds from which the tagger counts as seeing an error."""
_LOWEST = -10.0
_CLOSENESS = 0.0003
"""The weight of the squared error, which keeps low odds apart too. The non-word check reads those."""
_LEVELS = 22
"""For each standard deviation. States are kept in 8 bits, so that millions of them fit in memory."""
_SENTENCES_AT_ONCE, _SAMPLE_SENTENCES = 60, 600
_WINDOW, _WINDOWS_A_STEP, _EPOCHS = 64, 32, 24


class Readings(NamedTuple):
    """A row for each token."""

    states: Tensor
    """After each of `_LAYERS`."""
    odds: Tensor
    sentences: Tensor


class ExitNetwork(nn.Module):
    """It reads each token with its two neighbours, which lets twice as many sentences leave as the token alone."""

    def __init__(self, width: int, usual_odds: Tensor) -> None:
        super().__init__()
        self.hidden = nn.Linear(width, _HIDDEN)
        self.context = nn.Conv1d(_HIDDEN, _CONTEXT, 3, padding=1)
        self.odds = nn.Conv1d(_CONTEXT, len(usual_odds), 1)
        self.odds.bias.data[:] = usual_odds

    def forward(self, levels: Tensor) -> Tensor:
        hidden = self.hidden(levels / _LEVELS).relu().transpose(-1, -2)
        return self.odds(self.context(hidden).relu()).transpose(-1, -2).float()


def fit_exits(recipe: Recipe, run: Run, data: Path, work: Path) -> None:
    """Write `exits.safetensors` for the adapter in `work`."""
    torch.manual_seed(run.seed)
    random, sampler = Random(run.seed), Sampler(recipe, work)
    tagger = Tagger(run.base, recipe.rank, len(recipe.little_words))
    tagger.start_from(load_file(work / "adapter.safetensors"))
    tagger.to(run.device)
    read = partial(_read, tagger, Batcher(AutoTokenizer.from_pretrained(run.base), recipe.little_words), run)
    examples = [wrong for wrong, _ in sampler.real[: recipe.exit_sentences // 4]]
    examples += [sampler.draw(random) for _ in range(recipe.exit_sentences - len(examples))]
    unseen = [*real_texts(recipe, data)]
    if recipe.injected:
        unseen += islice(injected_texts(recipe, work, list(clean_texts(recipe, work))), recipe.injected)
    scales, centres = torch.std_mean(read(examples[-_SAMPLE_SENTENCES:], Tensor.float).states, 0)

    def to_levels(states: Tensor) -> Tensor:
        return ((states - centres) * (_LEVELS / scales)).round().clamp(-127, 127).to(torch.int8)

    held_out = read([Example(text.sentence.text) for text in unseen], to_levels)
    taught, tensors = read(examples, to_levels), {}
    for index, layer in enumerate(_LAYERS):
        network = _fit(taught.states[:, index], taught.odds, run)
        fitted = network.state_dict() | {"centre": centres[index], "scale": scales[index]}
        tensors |= {f"{layer}.{name}": value.half() for name, value in fitted.items()}
        tensors[f"{layer}.bar"] = _bar(network(held_out.states[:, index]), held_out, _LOST[layer])
    save_file(tensors, work / "exits.safetensors", {"adapter_sha256": file_digest(work / "adapter.safetensors")})


@torch.no_grad()
def _read(
    tagger: Tagger, batcher: Batcher, run: Run, examples: Sequence[Example], stored: Callable[[Tensor], Tensor]
) -> Readings:
    parts, sentences = [], 0
    groups = batcher.by_length([each for each in examples if each.text], 1 + len(examples) // _SENTENCES_AT_ONCE)
    for rows in tqdm(groups, "Reading for the exits", unit="batch", mininterval=2):
        batch = batcher.batch(rows, 0, Random(0))
        tokens, units = (torch.from_numpy(array).to(run.device) for array in (batch.tokens, batch.units[:, :2]))
        is_token = tokens != tagger.padding
        with torch.autocast(torch.device(run.device).type, torch.bfloat16, run.bf16):
            output = tagger.model(input_ids=tokens, attention_mask=is_token, output_hidden_states=True)
        final = output.logits.flatten(0, 1).float()
        odds = final.new_full((len(final), len(Tag)), _LOWEST)
        odds[units[:, 0]] = odds[units[:, 1]] = _odds(tagger, final[units]).clamp_min(_LOWEST)
        states = stored(torch.stack([output.hidden_states[layer][is_token] for layer in _LAYERS], 1).cpu())
        parts.append((states, odds[is_token.flatten()].cpu(), sentences + is_token.nonzero()[:, 0].cpu()))
        sentences += len(rows)
    return Readings(*map(torch.cat, zip(*parts, strict=True)))


def _odds(tagger: Tagger, states: Tensor) -> Tensor:
    """The fields of `eggcorn.model.tagging.Doubt`, from each unit's first and last state."""
    tags, missing = tagger.heads["tag"](states.mean(1)), tagger.heads["missing"](states[:, 0])
    return torch.column_stack([tags[:, 1:] - tags[:, :1], missing[:, 1:].logsumexp(1) - missing[:, 0]])


def _fit(levels: Tensor, odds: Tensor, run: Run) -> ExitNetwork:
    network = ExitNetwork(levels.shape[1], odds.mean(0))
    starts = torch.randint(len(levels) - _WINDOW, (_EPOCHS * len(levels) // _WINDOW, 1))
    batches = starts.split(_WINDOWS_A_STEP)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=len(batches) + 1)
    for batch in tqdm(batches, "Fitting an exit", unit="step", mininterval=2):
        tokens = batch + torch.arange(_WINDOW)
        with torch.autocast("cpu", torch.bfloat16, run.bf16):
            guessed = network(functional.embedding(tokens, levels))
        loss = functional.binary_cross_entropy_with_logits(guessed, odds[tokens].sigmoid())
        (loss + _CLOSENESS * functional.mse_loss(guessed, odds[tokens])).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return network.requires_grad_(False)


def _bar(guessed: Tensor, held_out: Readings, lost: float) -> Tensor:
    """The log odds that some word must reach for its sentence to go on."""

    def highest(odds: Tensor) -> Tensor:
        start = torch.full((int(held_out.sentences.max()) + 1,), -torch.inf)
        return start.scatter_reduce(0, held_out.sentences, odds.amax(1), "amax")

    return highest(guessed)[highest(held_out.odds) > _SEEN].quantile(lost)
