"""The code execution tool API, under /api/v1/agent."""
