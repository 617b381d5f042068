"""The product as an OpenAI-style model, for chat front ends."""
