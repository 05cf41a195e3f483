"""Fits the early exits: small networks that guess the tagger's odds from its lower layers (DeeBERT: Xin et al. 2020).

A sentence leaves the model at the first exit that doubts none of its words. `eggcorn.model.exits` reads the result.
"""

from collections.abc import Sequence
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

_LAYERS = (3, 4, 5)
"""An exit stands after each of these."""
_HIDDEN = 128
_LOST = 0.003
"""The share of sentences with an error that the tagger sees, but that an exit may let go."""
_SEEN = -1.0
"""The log odds from which the tagger counts as seeing an error."""
_LOWEST = -10.0
_CLOSENESS = 0.003
"""The weight of the squared error, which keeps low odds apart too. The non-word check reads those."""
_SENTENCES_AT_ONCE, _TOKENS_A_STEP, _EPOCHS = 60, 1024, 4


class Readings(NamedTuple):
    """A row for each token."""

    states: Tensor
    """After each of `_LAYERS`."""
    odds: Tensor
    sentences: Tensor


class ExitNetwork(nn.Module):
    def __init__(self, sample: Tensor, usual_odds: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", sample.mean(0))
        self.register_buffer("scale", sample.std(0))
        self.hidden, self.odds = nn.Linear(sample.shape[1], _HIDDEN), nn.Linear(_HIDDEN, len(usual_odds))
        self.odds.bias.data[:] = usual_odds

    def forward(self, states: Tensor) -> Tensor:
        return self.odds(self.hidden((states - self.centre) / self.scale).relu())


def fit_exits(recipe: Recipe, run: Run, data: Path, work: Path) -> None:
    """Write `exits.safetensors` for the adapter in `work`."""
    torch.manual_seed(run.seed)
    random, sampler = Random(run.seed), Sampler(recipe, work)
    tagger = Tagger(run.base, recipe.rank, len(recipe.little_words))
    tagger.start_from(load_file(work / "adapter.safetensors"))
    tagger.to(run.device)
    batcher = Batcher(AutoTokenizer.from_pretrained(run.base), recipe.little_words)
    examples = [wrong for wrong, _ in sampler.real[: recipe.exit_sentences // 4]]
    examples += [sampler.draw(random) for _ in range(recipe.exit_sentences - len(examples))]
    unseen = [*real_texts(recipe, data)]
    if recipe.injected:
        unseen += islice(injected_texts(recipe, work, list(clean_texts(recipe, work))), recipe.injected)
    held_out = _read(tagger, batcher, [Example(text.sentence.text) for text in unseen], run)
    taught, tensors = _read(tagger, batcher, examples, run), {}
    for index, layer in enumerate(_LAYERS):
        network = _fit(taught.states[:, index], taught.odds)
        tensors |= {f"{layer}.{name}": value.half() for name, value in network.state_dict().items()}
        tensors[f"{layer}.bar"] = _bar(network(held_out.states[:, index]), held_out)
    save_file(tensors, work / "exits.safetensors", {"adapter_sha256": file_digest(work / "adapter.safetensors")})


@torch.no_grad()
def _read(tagger: Tagger, batcher: Batcher, examples: Sequence[Example], run: Run) -> Readings:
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
        states = torch.stack([output.hidden_states[layer][is_token].half() for layer in _LAYERS], 1)
        parts.append((states.cpu(), odds[is_token.flatten()].cpu(), sentences + is_token.nonzero()[:, 0].cpu()))
        sentences += len(rows)
    return Readings(*map(torch.cat, zip(*parts, strict=True)))


def _odds(tagger: Tagger, states: Tensor) -> Tensor:
    """The fields of `eggcorn.model.tagging.Doubt`, from each unit's first and last state."""
    tags, missing = tagger.heads["tag"](states.mean(1)), tagger.heads["missing"](states[:, 0])
    return torch.column_stack([tags[:, 1:] - tags[:, :1], missing[:, 1:].logsumexp(1) - missing[:, 0]])


def _fit(states: Tensor, odds: Tensor) -> ExitNetwork:
    network = ExitNetwork(states[:: 1 + len(states) // 20_000].float(), odds.mean(0))
    batches = torch.cat([torch.randperm(len(states)) for _ in range(_EPOCHS)]).split(_TOKENS_A_STEP)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 2e-3, total_steps=len(batches) + 1)
    for batch in tqdm(batches, "Fitting an exit", unit="step", mininterval=2):
        guessed = network(states[batch])
        loss = functional.binary_cross_entropy_with_logits(guessed, odds[batch].sigmoid())
        (loss + _CLOSENESS * functional.mse_loss(guessed, odds[batch])).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return network.requires_grad_(False)


def _bar(guessed: Tensor, held_out: Readings) -> Tensor:
    """The log odds that some word must reach for its sentence to go on."""

    def highest(odds: Tensor) -> Tensor:
        start = torch.full((int(held_out.sentences.max()) + 1,), -torch.inf)
        return start.scatter_reduce(0, held_out.sentences, odds.amax(1), "amax")

    return highest(guessed)[highest(held_out.odds) > _SEEN].quantile(_LOST)
