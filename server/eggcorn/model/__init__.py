"""The masked language model. Only this package knows torch, transformers and ONNX Runtime."""
