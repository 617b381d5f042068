"""The `mcp` command."""


def mcp() -> None:
    """Serve the sandbox and the model to an MCP client, over standard input and output."""
