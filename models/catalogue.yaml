# Each model is kept in a folder of its name. The first is the default.
# `convert` marks publishers' weights that are turned into ONNX on this machine: with numpy where
# `bits` are given, and otherwise with PyTorch. An adapter of its name in `adapters/` is merged in.
smollm3-3b:
  repo: HuggingFaceTB/SmolLM3-3B
  convert: {memory: 2GB, bits: {attention: 8, mlp: 8, head: 8}}
  about: Tuned by us and converted to 8 bits here, 3.7 GB
smollm2-1.7b:
  repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
  convert: {memory: 2GB, bits: {attention: 4, mlp: 4, head: 8, cache: 8}}
  about: Tuned by us and converted here, 1.4 GB. Smaller and faster, and more often wrong
qwen3-1.7b:
  repo: onnx-community/Qwen3-1.7B-ONNX
  revision: cc6a06a21d614e9b8e92a6adfab1074d4e7d2438
  folder: onnxruntime/cpu_and_mobile/cpu-int4-kld-block-128
  about: Ready-made INT4, about 1.4 GB
qwen2.5-1.5b:
  repo: Qwen/Qwen2.5-1.5B-Instruct
  convert: {memory: 13GB}
  about: Converted to INT4 here, with PyTorch
qwen2.5-1.5b-onnx:
  repo: tonythethompson/Qwen2.5-1.5B-Instruct-ONNX
  about: Ready-made, reported to be FP32, so large and slow
smollm2-360m:
  repo: HuggingFaceTB/SmolLM2-360M-Instruct
  convert: {memory: 1GB, bits: {attention: 8, mlp: 8, head: 8}}
  about: Converted here, 0.5 GB. For tests; too weak for real questions
