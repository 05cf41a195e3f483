"""A model loaded by transformers and run by torch. The conversion to ONNX starts from this too."""

from functools import partial
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer, PreTrainedTokenizerBase
from transformers.utils import logging

from eggcorn.model.adapter import apply_adapter
from eggcorn.model.network import Floats, Integers, Layout, Screened

_LONGEST_WINDOW = 256
_RESERVED_POSITIONS = 4


class Encoder(torch.nn.Module):
    """A model without its last projection."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        states: torch.Tensor = self.model(input_ids=tokens).logits
        return states


class TorchNetwork:
    def __init__(self, folder: Path, device: str = "cpu", threads: int | None = None) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        if threads:
            torch.set_num_threads(threads)
        tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        model, report = AutoModelForMaskedLM.from_pretrained(
            folder,
            local_files_only=True,
            trust_remote_code=False,
            use_safetensors=True,
            dtype=torch.float32,
            attn_implementation="eager",
            output_loading_info=True,
        )
        if report["missing_keys"]:
            raise ValueError("it is not a fill-mask model: it has no weights for predicting words")
        self.parameters: dict[str, Floats] = {name: tensor.numpy() for name, tensor in model.state_dict().items()}
        """These share the model's memory."""
        self.heads = apply_adapter(folder, self.parameters)
        projection = model.get_output_embeddings()
        names = {parameter: name for name, parameter in model.named_parameters()}
        self.projection_names: tuple[str, str | None] = names[projection.weight], names.get(projection.bias)
        self.vocabulary: int = len(projection.weight)
        # The model's own setter refuses a stand-in for some architectures.
        name = next(name for name, module in model.named_modules() if module is projection)
        model.set_submodule(name, torch.nn.Identity())
        self.encoder = Encoder(model).eval().to(device)
        self.layout = _layout(tokenizer, model.config.max_position_embeddings)
        self.tokenizer_json: str = tokenizer.backend_tokenizer.to_str()
        self._projection = projection.to(device)
        self._device = device

    @torch.inference_mode()
    def states(self, tokens: Integers, rows: Integers) -> Floats:
        states = self.encoder(torch.from_numpy(tokens).to(self._device)).flatten(0, 1)
        return np.asarray(states[torch.from_numpy(rows).to(self._device)].cpu())

    def screen(self, tokens: Integers) -> Screened:
        """This runtime is the reference, so it takes no exit."""
        return Screened({}, partial(self.states, tokens))

    @torch.inference_mode()
    def logits(self, states: Floats) -> Floats:
        return np.asarray(self._projection(torch.from_numpy(states).to(self._device)).cpu())


def _layout(tokenizer: PreTrainedTokenizerBase, positions: int) -> Layout:
    mask = tokenizer.mask_token_id
    framed = tokenizer(tokenizer.mask_token)["input_ids"]
    at = framed.index(mask)
    window = min(positions - _RESERVED_POSITIONS, _LONGEST_WINDOW)
    return Layout(framed[:at], framed[at + 1 :], mask, tokenizer.unk_token_id, window)
