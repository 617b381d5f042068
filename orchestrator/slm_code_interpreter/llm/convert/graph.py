"""An ONNX graph whose weights go to disk as they are added, so that memory holds one at a time."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from onnx import helper, numpy_helper

from slm_code_interpreter.llm.convert.quantise import Array

RUNTIME_OPS = ("MatMulNBits", "GroupQueryAttention")
PAGE = 4096


class Graph:
    def __init__(self, weights_file: BinaryIO) -> None:
        self._file = weights_file
        self._proto = onnx.GraphProto(name="decoder")

    def input(self, name: str, kind: int, shape: list[int | str]) -> str:
        self._proto.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, kind: int, shape: list[int | str]) -> str:
        self._proto.output.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def constant(self, value: int | list[int]) -> str:
        name = f"constant_{len(self._proto.initializer)}"
        self._proto.initializer.append(numpy_helper.from_array(np.array(value, np.int64), name))
        return name

    def weight(self, array: Array) -> str:
        offset = self._file.seek(-(-self._file.tell() // PAGE) * PAGE)  # Aligned, to be mapped.
        self._file.write(np.ascontiguousarray(array).view(np.uint8).data)
        tensor = self._proto.initializer.add(
            name=f"weight_{len(self._proto.initializer)}",
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            dims=array.shape,
            data_location=onnx.TensorProto.EXTERNAL,
        )
        place = {"location": Path(self._file.name).name, "offset": offset, "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        return str(tensor.name)

    def op(self, kind: str, *inputs: str, also: tuple[str, ...] = (), **attributes: Any) -> str:
        """Gives the name of the node's first output. `also` names any others."""
        name = f"{kind}_{len(self._proto.node)}"
        domain = "com.microsoft" if kind in RUNTIME_OPS else ""
        node = helper.make_node(kind, inputs, [name, *also], name, domain=domain, **attributes)
        self._proto.node.append(node)
        return name

    def rename_last(self, name: str) -> None:
        self._proto.node[-1].output[0] = name

    def save(self, path: Path) -> None:
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(self._proto, opset_imports=opsets, ir_version=10), path)
