"""A publisher's model with low-rank adapters (Hu et al., 2021) on its upper blocks."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from torch import Tensor, nn

from training.avx2 import Narrow
from training.products import Exact, Frozen, Product, Rounded
from training.sequences import Sequence

ADAPTED_SHARE = 2 / 3  # Of the blocks. The backward pass ends at the lowest of them.
BATCH = 2  # Sequences in a step. A thread for each is faster than two threads on one.


class Linear(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, product: Callable[[Tensor], Product]) -> None:
        super().__init__()
        self.base, self.rank = base, rank
        self.products = product(base.weight), product(base.weight.T)
        if rank:
            self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
            self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        frozen: Any = Frozen  # PyTorch leaves `apply` untyped.
        rows = inputs.flatten(0, -2)
        outputs: Tensor = frozen.apply(rows, *self.products)
        if self.base.bias is not None:
            outputs = outputs + self.base.bias
        if self.rank:
            outputs.addmm_(rows @ self.down.to(rows.dtype).T, self.up.to(rows.dtype).T)
        return outputs.view(*inputs.shape[:-1], -1)


class Learner:
    def __init__(self, source: Path, rank: int, exact: bool = False) -> None:
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.dtype = torch.bfloat16 if has_bfloat16(self.device) else torch.float32
        transformers.AttentionInterface.register("grouped", attend)
        model = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=torch.bfloat16, attn_implementation="grouped"
        )
        blocks = model.requires_grad_(False).to(self.device).model.layers
        product = Exact if exact else fastest_product(self.device)
        adapted = set(blocks[-round(len(blocks) * ADAPTED_SHARE) :].modules())
        for name, module in list(model.named_modules()):
            if isinstance(module, nn.Linear):
                model.set_submodule(name, Linear(module, rank * (module in adapted), product))
        self.model = model.to(self.device)
        self.weights = {name: w for name, w in model.named_parameters() if w.requires_grad}
        self.contexts: dict[tuple[int, ...], list[tuple[Tensor, Tensor]]] = {}
        self._threads = ThreadPoolExecutor(BATCH)

    def read_contexts(self, sequences: list[Sequence]) -> None:
        contexts = sorted({sequence.context for sequence in sequences}, key=len, reverse=True)
        self.contexts = dict(zip(contexts, self._threads.map(self.read, contexts), strict=True))

    def set_gradients(self, batch: list[Sequence]) -> float:
        """Gives the mean loss over the replies' tokens."""
        weights, count = [*self.weights.values()], sum(len(each.targets) for each in batch)

        def differentiate(sequence: Sequence) -> tuple[Tensor, ...]:
            loss = self.loss(sequence) / count
            return loss.detach(), *torch.autograd.grad(loss, weights)

        parts = zip(*self._threads.map(differentiate, batch), strict=True)
        loss, *gradients = (torch.stack(part).sum(0) for part in parts)
        for weight, gradient in zip(weights, gradients, strict=True):
            weight.grad = gradient
        return float(loss)

    def loss(self, sequence: Sequence) -> Tensor:
        """The sum over the replies' tokens. No other token gets logits."""
        sees = torch.from_numpy(sequence.visibility()).to(self.device)
        nodes, wanted = torch.tensor(sequence.targets, device=self.device).T
        logits = self.model(
            inputs_embeds=self.embed(sequence.tokens),
            cache=transformers.DynamicCache(self.contexts[sequence.context]),
            attention_mask=sees.log().to(self.dtype)[None, None],
            position_ids=sees.sum(1)[None] - 1,
            logits_to_keep=nodes,
        ).logits
        return nn.functional.cross_entropy(logits[0].float(), wanted, reduction="sum")

    @torch.no_grad()
    def read(self, context: tuple[int, ...]) -> list[tuple[Tensor, Tensor]]:
        """Its keys and values, which later steps take as constants (Dai et al., 2019)."""
        if not context:
            return []
        cache = self.model.model(inputs_embeds=self.embed([*context]), use_cache=True).cache
        return [(layer.keys, layer.values) for layer in cache.layers]

    def embed(self, tokens: list[int]) -> Tensor:
        table = self.model.get_input_embeddings()
        embedded: Tensor = table(torch.tensor([tokens], device=self.device))
        return embedded.to(self.dtype)

    def adapter(self) -> dict[str, NDArray[np.float16]]:
        return {name: w.detach().cpu().half().numpy() for name, w in self.weights.items()}


def attend(
    _: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    scaling: float,
    **__: Any,
) -> tuple[Tensor, None]:
    """Attention as two plain products. On a CPU, PyTorch's own has a far slower backward pass."""
    groups, (heads, length, size) = key.shape[1], query.shape[1:]
    if mask is None:
        mask = query.new_ones(length, length).tril().log()
    scores = (query * scaling).reshape(groups, -1, size) @ key[0].mT
    shares = scores.view(1, heads, length, -1).add_(mask).softmax(-1)
    outputs = shares.view_as(scores) @ value[0]
    return outputs.view(query.shape).transpose(1, 2), None


def fastest_product(device: str) -> Callable[[Tensor], Product]:
    has = torch.cpu.get_capabilities()
    if device != "cpu" or not has.get("avx2"):
        return Exact
    return Rounded if has["avx_vnni"] or has["avx512_vnni"] else Narrow


def has_bfloat16(device: str) -> bool:
    """Without instructions for it, bfloat16 is far slower than float32."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
