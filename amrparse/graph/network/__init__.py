"""The one torch definition of the graph model. Parsing on a CPU runs its ONNX export instead."""
