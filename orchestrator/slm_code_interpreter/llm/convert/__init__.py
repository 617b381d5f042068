"""Turns a publisher's weights into a quantised ONNX model, on the user's machine."""
