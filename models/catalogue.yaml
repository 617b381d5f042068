# Each model is kept in a folder of its name. The first is the default.
# `convert` marks publishers' weights that are turned into INT4 ONNX on this machine.
qwen3-1.7b:
  repo: onnx-community/Qwen3-1.7B-ONNX
  revision: cc6a06a21d614e9b8e92a6adfab1074d4e7d2438
  folder: onnxruntime/cpu_and_mobile/cpu-int4-kld-block-128
  about: Ready-made INT4, about 1.4 GB
qwen2.5-1.5b:
  repo: Qwen/Qwen2.5-1.5B-Instruct
  convert: {memory: 13GB}
  about: Converted to INT4 here
smollm2-1.7b:
  repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
  convert: {memory: 13GB}
  about: Converted to INT4 here, 1.1 GB. Stands in when the default cannot be had
qwen2.5-1.5b-onnx:
  repo: tonythethompson/Qwen2.5-1.5B-Instruct-ONNX
  about: Ready-made, reported to be FP32, so large and slow
smollm2-360m:
  repo: HuggingFaceTB/SmolLM2-360M-Instruct
  convert: {memory: 4GB}
  about: Converted to INT4 here, 0.2 GB. For tests; too weak for real questions
