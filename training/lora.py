"""A publisher's model with low-rank adapters (Hu et al., 2021) on its upper blocks."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from torch import Tensor, nn

from training.products import Exact, Frozen, Rounded
from training.sequences import Sequence

ADAPTED_SHARE = 2 / 3  # Of the blocks. The backward pass ends at the lowest of them.


class Linear(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, product: type[Exact | Rounded]) -> None:
        super().__init__()
        self.base, self.rank = base, rank
        self.products = product(base.weight), product(base.weight.T)
        if rank:
            self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
            self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        frozen: Any = Frozen  # PyTorch leaves `apply` untyped.
        outputs: Tensor = frozen.apply(inputs, *self.products)
        if self.base.bias is not None:
            outputs = outputs + self.base.bias
        if self.rank:
            outputs = outputs + inputs @ self.down.to(inputs.dtype).T @ self.up.to(inputs.dtype).T
        return outputs


class Learner:
    def __init__(self, source: Path, rank: int, exact: bool = False) -> None:
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.dtype = torch.bfloat16 if has_bfloat16(self.device) else torch.float32
        model = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.bfloat16)
        blocks = model.requires_grad_(False).to(self.device).model.layers
        is_slow = self.device == "cpu" and self.dtype == torch.float32
        has_avx = torch.backends.cpu.get_cpu_capability().startswith("AVX")
        product = Rounded if is_slow and has_avx and not exact else Exact
        adapted = set(blocks[-round(len(blocks) * ADAPTED_SHARE) :].modules())
        for name, module in list(model.named_modules()):
            if isinstance(module, nn.Linear):
                model.set_submodule(name, Linear(module, rank * (module in adapted), product))
        self.model = model.to(self.device)
        self.weights = {name: w for name, w in model.named_parameters() if w.requires_grad}
        self.contexts: dict[tuple[int, ...], list[tuple[Tensor, Tensor]]] = {}

    def loss(self, sequence: Sequence) -> Tensor:
        """The mean over the replies' tokens. No other token gets logits."""
        sees = torch.from_numpy(sequence.visibility()).to(self.device)
        nodes, wanted = torch.tensor(sequence.targets, device=self.device).T
        logits = self.model(
            inputs_embeds=self.embed(sequence.tokens),
            cache=transformers.DynamicCache(self.read(sequence.context)),
            attention_mask=sees[None, None],
            position_ids=sees.sum(1)[None] - 1,
            logits_to_keep=nodes,
        ).logits
        return nn.functional.cross_entropy(logits[0].float(), wanted)

    @torch.no_grad()
    def read(self, context: tuple[int, ...]) -> list[tuple[Tensor, Tensor]]:
        """Its keys and values, which later steps take as constants (Dai et al., 2019)."""
        if context and context not in self.contexts:
            cache = self.model.model(inputs_embeds=self.embed([*context]), use_cache=True).cache
            self.contexts[context] = [(layer.keys, layer.values) for layer in cache.layers]
        return self.contexts.get(context, [])

    def embed(self, tokens: list[int]) -> Tensor:
        table = self.model.get_input_embeddings()
        embedded: Tensor = table(torch.tensor([tokens], device=self.device))
        return embedded.to(self.dtype)

    def adapter(self) -> dict[str, NDArray[np.float16]]:
        return {name: w.detach().cpu().half().numpy() for name, w in self.weights.items()}


def has_bfloat16(device: str) -> bool:
    """Without instructions for it, bfloat16 is far slower than float32."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
