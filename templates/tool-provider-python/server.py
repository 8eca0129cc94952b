"""The extension's tools. tenon starts this file and asks it what it offers."""

from stdio_mcp import Tool, serve


def search(query: str) -> str:
    return f"No results for {query}"


TOOLS = [
    Tool(
        run=search,
        description="Search the extension's data.",
        arguments={"query": {"type": "string", "description": "What to look for."}},
        read_only=True,
    ),
]

if __name__ == "__main__":
    serve("my-extension", "0.1.0", TOOLS)
