"""Language models: the protocol, the local ONNX worker, and their download."""
