"""Enough MCP to serve tools on stdin and stdout with the standard library alone.

For resources, prompts or progress, use the official `mcp` package instead and list it in pyproject.toml.
"""

import json
import sys
import traceback
from dataclasses import dataclass
from typing import Callable

REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
JSON_TYPES = {"string": str, "integer": int, "number": (int, float), "boolean": bool, "array": list, "object": dict}


@dataclass
class Tool:
    """A function that returns text. Each of its arguments is required, and has a JSON Schema."""

    run: Callable[..., str]
    description: str
    arguments: dict
    read_only: bool = False

    def listing(self) -> dict:
        return {
            "name": self.run.__name__,
            "description": self.description,
            "inputSchema": {"type": "object", "properties": self.arguments, "required": list(self.arguments)},
            "annotations": {"readOnlyHint": self.read_only},
        }

    def call(self, given: dict) -> dict:
        for name, schema in self.arguments.items():
            if name not in given or not isinstance(given[name], JSON_TYPES.get(schema.get("type"), object)):
                return text_result(f"{name} must be given, as {schema.get('type', 'JSON')}.", failed=True)
        try:
            return text_result(self.run(**{name: given[name] for name in self.arguments}))
        except Exception as error:
            traceback.print_exc()
            return text_result(f"{type(error).__name__}: {error}", failed=True)


def serve(name: str, version: str, tools: list[Tool]) -> None:
    # Standard output carries the protocol, so print() goes to standard error, which `tenon logs` shows.
    wire, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        try:
            request = json.loads(line)
        except ValueError:
            continue
        if isinstance(request, dict) and "id" in request and "method" in request:
            body = respond(request["method"], request.get("params") or {}, {"name": name, "version": version}, tools)
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **body}), file=wire, flush=True)


def respond(method: str, params: dict, identity: dict, tools: list[Tool]) -> dict:
    if method == "initialize":
        revision = params["protocolVersion"] if params.get("protocolVersion") in REVISIONS else REVISIONS[0]
        return {"result": {"protocolVersion": revision, "capabilities": {"tools": {}}, "serverInfo": identity}}
    if method == "ping":
        return {"result": {}}
    if method == "tools/list":
        return {"result": {"tools": [tool.listing() for tool in tools]}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": f"Method not found: {method}"}}
    for tool in tools:
        if tool.run.__name__ == params.get("name"):
            return {"result": tool.call(params.get("arguments") or {})}
    return {"error": {"code": -32602, "message": f"Unknown tool: {params.get('name')}"}}


def text_result(text: str, failed: bool = False) -> dict:
    return {"content": [{"type": "text", "text": str(text)}], "isError": failed}
