"""Examples, their checker and the trainer. The product does not need them."""
