"""The training run. It needs torch and transformers but not spaCy, so it can be taken to a machine with a GPU."""

import gc
import hashlib
import os
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from safetensors.torch import load_file
from torch.utils.data import DataLoader
from tqdm import tqdm
from transformers import AutoTokenizer

from training.tagger.batches import CHUNK_STEPS, Batcher, Chunks
from training.tagger.network import Tagger
from training.tagger.recipe import Recipe, Run
from training.tagger.sampling import Sampler

_WARM_UP = 0.03
_CHECKPOINT_SECONDS = 60


def train(recipe: Recipe, run: Run, work: Path) -> None:
    """Write `adapter.safetensors`. A run that was stopped goes on from `checkpoint.pt`."""
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    torch.manual_seed(run.seed)
    torch.backends.cuda.enable_cudnn_sdp(False)  # It plans anew for each shape, and no two batches have the same.
    batcher = Batcher(AutoTokenizer.from_pretrained(run.base), recipe.little_words)
    chunks = Chunks(Sampler(recipe, work), batcher, run.steps, run.batch_sentences, run.seed)
    tagger = Tagger(run.base, recipe.rank, len(recipe.little_words))
    if run.start_from:
        tagger.start_from(load_file(run.start_from))
    gc.freeze()  # The sentences and tables stay to the end, and each collection would walk them all.
    _fit(tagger.to(run.device), chunks, run, work / "checkpoint.pt")
    little_words = np.array([batcher.spell(f" {word}")[0] for word in recipe.little_words], np.float32)
    digest = hashlib.sha256((run.base / "model.safetensors").read_bytes()).hexdigest()
    metadata = {"base_model": recipe.model, "base_sha256": digest, "steps": str(run.steps), "seed": str(run.seed)}
    save_file(tagger.adapter() | {"heads.missing.tokens": little_words}, work / "adapter.safetensors", metadata)


def _fit(tagger: Tagger, chunks: Chunks, run: Run, checkpoint: Path) -> None:
    learned = {name: parameter for name, parameter in tagger.named_parameters() if parameter.requires_grad}
    optimizer = torch.optim.AdamW(learned.values(), betas=(0.9, 0.98), weight_decay=0, fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, run.device)
        tagger.load_state_dict(weights, strict=False)
        optimizer.load_state_dict(moments)
    loader = DataLoader(chunks, None, sampler=range(done, len(chunks)), num_workers=run.workers, collate_fn=list)
    steps, saved = len(chunks) * CHUNK_STEPS, time.monotonic()
    with tqdm(desc="Training", total=steps, initial=done * CHUNK_STEPS, unit="step", mininterval=2) as bar:
        for number, batches in enumerate(loader, done):
            means: dict[str, torch.Tensor] = defaultdict(float)
            for step, batch in enumerate(batches, number * CHUNK_STEPS):
                share = min((step + 1) / (_WARM_UP * steps), 1, 1.5 * (1 - step / steps))
                optimizer.param_groups[0]["lr"] = run.learning_rate * share
                with torch.autocast(torch.device(run.device).type, torch.bfloat16, run.bf16):
                    losses = tagger.losses(batch)
                sum(losses.values()).backward()
                torch.nn.utils.clip_grad_norm_(learned.values(), 1.0)
                optimizer.step()
                optimizer.zero_grad()
                for name, loss in losses.items():
                    means[name] += loss.detach() / len(batches)
            bar.set_postfix({name: f"{mean:.4f}" for name, mean in means.items()}, refresh=False)
            bar.update(CHUNK_STEPS)
            if time.monotonic() - saved > _CHECKPOINT_SECONDS or number == len(chunks) - 1:
                torch.save((number + 1, learned, optimizer.state_dict()), draft := checkpoint.with_suffix(".part"))
                draft.replace(checkpoint)
                saved = time.monotonic()
